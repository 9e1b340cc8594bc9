import type { CommandName } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { insertMessage, type MessageRow, updateMessage, waitingMessages } from '../../../store/carried-messages.ts';
import { carriedGame, courierBy } from '../../../store/couriers.ts';
import type { Context } from '../../context.ts';
import { closePhase } from '../../games/play/phases.ts';
import type { GameChange } from '../../games/state/change.ts';
import { isPlaying, nameInGame } from '../../games/state/game.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import type { Request } from '../commands/opening.ts';
import { runCommand } from '../commands/run.ts';
import { tell } from '../outbox/letters.ts';
import { amendWindow, bridgeOf, memberFor, placeOf } from '../state.ts';
import { closeOf, hearSaying, type Saying } from './sayings.ts';

// A thread and an inbox are read at different times. So what is in them waits until both are read up to its own time,
// and is then taken in the order in which it was written.

export type Waiting = Saying | (Request & { command: CommandName });

/** A post that is stamped just before the deadline may not show until a moment after it. */
const GRACE = 3000;

/** These are a host's way out of trouble, or change nothing, so they wait for nothing. */
const URGENT: readonly CommandName[] = [
  'pause',
  'extend',
  'call-off',
  'move',
  'desk',
  'pace',
  'help',
  'role',
  'unlock',
];

type Key = Pick<MessageRow, 'id'> & Partial<MessageRow>;

/** False if it was brought before. */
export function keep(change: GameChange, key: Key, time: number, waiting: Waiting | null): Promise<boolean> {
  const isUrgent = waiting !== null && 'command' in waiting && URGENT.includes(waiting.command);
  const row = { courier: placeOf(change).courier, game: change.id, time: isUrgent ? 0 : time, ...key };
  return insertMessage(change.tx.db, { ...row, waiting: waiting && JSON.stringify(waiting) });
}

/** The time up to which all must be read before the open phase can close, once it has had its time. */
export function readingOwed(change: GameChange): number | null {
  const close = change.info.clock.awaitsPosts ? closeOf(change) : null;
  return close !== null && close === change.info.clock.deadline ? close + GRACE : close;
}

async function horizonOf({ tx, id }: GameChange): Promise<number> {
  const thread = await carriedGame(tx.db, id);
  const inbox = thread && (await courierBy(tx.db, 'id', thread.courier));
  return thread && inbox ? Math.min(thread.readTo, inbox.readTo) : Number.POSITIVE_INFINITY;
}

/** What has its turn: a message, the close of the phase, or nothing yet. */
async function nextTurn(change: GameChange): Promise<MessageRow | 'close' | null> {
  if (change.info.clock.halt === 'broken') return null;
  const horizon = await horizonOf(change);
  const [next] = await waitingMessages(change.tx.db, change.id, 1);
  if (next?.time === 0) return next;
  // Until the phase's own post is out, there is no telling which posts follow it.
  if (change.info.stage === 'playing' && bridgeOf(change).window?.opener === null) return null;
  if (next && next.time < (closeOf(change) ?? Number.POSITIVE_INFINITY)) return next.time <= horizon ? next : null;
  return (readingOwed(change) ?? Number.NaN) <= horizon ? 'close' : null;
}

async function take(change: GameChange, row: MessageRow): Promise<void> {
  const waiting: Waiting = JSON.parse(row.waiting ?? '');
  await updateMessage(change.tx.db, row, { waiting: null });
  tell(
    change,
    waiting.author,
    'command' in waiting ? await runCommand(change, waiting.command, waiting) : hearSaying(change, waiting),
  );
}

async function refuse(change: GameChange, row: MessageRow, { message }: Refusal): Promise<void> {
  const waiting: Waiting = JSON.parse(row.waiting ?? '');
  await updateMessage(change.tx.db, row, { waiting: null });
  if ('command' in waiting)
    return tell(change, waiting.author, [{ title: `/${waiting.command} was not done`, text: message }]);
  const member = memberFor(change, waiting.author);
  const title = `Your ${waiting.post ? 'post' : 'message'} did not count`;
  const otherwise =
    waiting.post && isPlaying(change, member) && `${nameInGame(change, member)}, your post did not count. ${message}`;
  tell(change, waiting.author, [{ title, text: message, post: row.url, ...(otherwise && { otherwise }) }]);
}

/** Each turn is a write of its own, so that one which is refused leaves nothing behind. False if there was none. */
async function takeTurn(context: Context, id: string): Promise<boolean> {
  let taken: MessageRow | undefined;
  try {
    return await changeGame(context, id, async (change) => {
      const turn = await nextTurn(change);
      if (turn === 'close') {
        amendWindow(change, { isRead: true });
        change.amendClock({ awaitsPosts: undefined });
        await closePhase(change);
      } else if (turn) {
        taken = turn;
        await take(change, turn);
      }
      return turn !== null;
    });
  } catch (fault) {
    const row = taken;
    if (!row || !(fault instanceof Refusal) || fault.code === 'unavailable') throw fault;
    await changeGame(context, id, (change) => refuse(change, row, fault));
    return true;
  }
}

/** Takes all that can have its turn. A fault in one game holds up no other: what waits there is kept. */
export async function catchUp(context: Context, id: string): Promise<void> {
  try {
    while (await takeTurn(context, id));
  } catch (fault) {
    context.log.fault('bridged game not attended to', fault, { game: id });
  }
}
