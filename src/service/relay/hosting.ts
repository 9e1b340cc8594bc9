import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { admit } from '../games/access.ts';
import type { Draft } from '../games/draft.ts';
import type { Game, Member } from '../games/game.ts';
import type { Relay, Window } from './state.ts';

export function relayOf({ sheet }: Game): Relay {
  if (!sheet.relay) throw new Refusal('conflict', 'This is not a relay game: its thread is here.');
  return sheet.relay;
}

export function requireRelayHost(game: Game, account: Account): Member {
  const member = admit(game, { account });
  relayOf(game);
  if (!member?.host) throw new Refusal('forbidden', 'Only a host of this game can do this.');
  return member;
}

export function requireSight({ host }: Member): void {
  if (host === 'sighted') return;
  throw new Refusal('forbidden', "Only a sighted host can carry PMs. Give out the players' links, or take sight.");
}

export function amendRelay(draft: Draft, change: Partial<Relay>): void {
  draft.amend({ relay: { ...relayOf(draft), ...change } });
}

export function amendWindow(draft: Draft, change: Partial<Window>): void {
  amendRelay(draft, { window: { ...relayOf(draft).window, ...change } });
}
