import type { HostAction } from '../../../protocol/api/desk.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { storable } from '../../storable.ts';
import type { GameChange } from '../state/change.ts';
import { type Member, sightedHostsOf } from '../state/game.ts';

/** A ruling by hand on a role of the host's own. Sight is asked for first, as the setup may be closed. */
export function rule(change: GameChange, host: Member, act: Extract<HostAction, { action: 'rule' }>): void {
  if (host.host !== 'sighted') throw new Refusal('forbidden', 'Only a sighted host can rule by hand.');
  if (!change.info.setup.ownRoles) {
    throw new Refusal('conflict', 'This setup has no role of your own to rule on. Enter an order, or modkill.');
  }
  const { action: type, text, ...fields } = act;
  change.run({ type, ...fields, ...(act.effect === 'write' && { text: storable(text ?? '') }) });
  change.amend(
    {},
    sightedHostsOf(change.info).map(({ account }) => account),
  );
}
