import type { Account } from '../../protocol/api/accounts.ts';
import type { RelayAction } from '../../protocol/api/relay.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { admit } from '../games/state/access.ts';
import type { GameChange } from '../games/state/change.ts';
import type { Game, Member } from '../games/state/game.ts';
import type { Audience } from '../games/state/live.ts';
import type { Relay, Window } from './state.ts';

export type Act<Name extends RelayAction['action']> = Extract<RelayAction, { action: Name }>;

export function relayOf({ info }: Game): Relay {
  if (!info.relay) throw new Refusal('conflict', 'This is not a relay game: its thread is here.');
  return info.relay;
}

export function requireRelayHost(game: Game, account: Account): Member {
  const member = admit(game, { account });
  relayOf(game);
  if (!member?.host) throw new Refusal('forbidden', 'Only a host of this game can do this.');
  return member;
}

export function refuseIfOver({ info }: Game): void {
  if (info.stage === 'over') throw new Refusal('conflict', 'The game is over.');
}

export function requireSight({ host }: Member): void {
  if (host === 'sighted') return;
  throw new Refusal('forbidden', "Only a sighted host can carry PMs. Give out the players' links, or take sight.");
}

export function amendRelay(change: GameChange, patch: Partial<Relay>, seenBy?: Audience): void {
  change.amend({ relay: { ...relayOf(change), ...patch } }, seenBy);
}

export function amendWindow(change: GameChange, patch: Partial<Window>): void {
  amendRelay(change, { window: { ...relayOf(change).window, ...patch } });
}
