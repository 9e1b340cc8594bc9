import type { Account } from '../../protocol/api/accounts.ts';
import type { ModeratorAction } from '../../protocol/api/moderation.ts';
import { appendToLog } from '../../store/moderation.ts';
import type { Tx } from '../../store/transaction.ts';
import type { Context } from '../context.ts';

export type Act<Name extends ModeratorAction['action']> = Extract<ModeratorAction, { action: Name }>;

/** One act of a moderator. `id` is the same for a retry. */
export type Deed = { context: Context; id: string; moderator: Account; reason: string };

/** To be called in the write that does the act. `text` must hold nothing that the moderator was not shown. */
export function log(deed: Deed, tx: Tx, text: string, privateTo: string | null = null): Promise<void> {
  const { context, id, moderator, reason } = deed;
  return appendToLog(tx, { id, time: context.clock.now(), moderator: moderator.name, text, reason, privateTo });
}
