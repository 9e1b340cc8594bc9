import type { Letter } from '../../../protocol/api/couriers.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { GRAVEYARD } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { proseOfMessage, readCommands } from '../../../reader/commands.ts';
import { insertMessage, messagesAmong, waitingMessages } from '../../../store/carried-messages.ts';
import { carriedGames, courierBy, updateCourier } from '../../../store/couriers.ts';
import { type Context, MINUTE } from '../../context.ts';
import type { GameChange } from '../../games/state/change.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { openGame } from '../commands/opening.ts';
import { writingOf } from '../outbox/letters.ts';
import { messagesOf, storeParcel } from '../outbox/parcels.ts';
import { gamesCarried } from '../outbox/work.ts';
import type { Carrier } from '../state.ts';
import { routeOf } from './routing.ts';
import { declarationsIn, proseIn } from './sayings.ts';
import { confirmationIn, slipIn } from './slips.ts';
import { catchUp, keep } from './turns.ts';

type Reading = Checked<'POST /courier/inbox', 'body'>;

/** A stranger gets only so many answers in this time, so that two bots cannot write to each other for ever. */
const MOST_ANSWERS = 4;
const QUIET = 60 * MINUTE;

const keyOf = ({ id }: Letter): string => `letter ${id}`;

async function takeIn(change: GameChange, letter: Letter, number: number, room: string | undefined): Promise<void> {
  const { id, author, time, body, format, thread, trouble } = letter;
  const prose = proseIn(change, letter);
  const written = readCommands(prose, room ? 'thread' : 'pm');
  const declares = room !== GRAVEYARD && declarationsIn(change, author, prose, 'pm').length > 0;
  const commands =
    declares || room || written.length > 0
      ? written
      : [...confirmationIn(change, author, prose), ...slipIn(change, author, prose)].slice(0, 1);
  // A PM in which nothing is found gets a receipt too, which says so.
  const mayCount = declares || (!room && commands.length === 0);
  const saying = { author, time, body, format, channel: 'pm', room } as const;
  if (!(await keep(change, { id: keyOf(letter), number }, time, mayCount ? saying : null))) return;
  for (const [index, typed] of commands.entries()) {
    await keep(change, { id: `${keyOf(letter)} ${index}`, number }, time, {
      id,
      author,
      time,
      thread,
      trouble,
      ...typed,
    });
  }
}

/** For a letter that belongs to no game. */
function settle({ store }: Context, carrier: Carrier, letter: Letter, refusal?: Refusal): Promise<void> {
  const { courier } = carrier;
  const { author: person, time } = letter;
  return store.write(async ({ db }) => {
    const isNew = (id: string): Promise<boolean> => insertMessage(db, { courier, id, game: '', time });
    if (!(await isNew(keyOf(letter))) || !refusal) return;
    const hasAnswerLeft = async (left: number): Promise<boolean> =>
      left > 0 &&
      ((await isNew(`stranger ${person.id} ${Math.floor(time / QUIET)} ${left}`)) || hasAnswerLeft(left - 1));
    if (refusal.code === 'not-found' && !letter.thread && !(await hasAnswerLeft(MOST_ANSWERS))) return;
    const write = writingOf([{ title: 'Nothing was done', text: refusal.message }]);
    for (const message of messagesOf(carrier, 'private', 'About your message', write)) {
      await storeParcel(db, courier, '', { type: 'letter', person, message, isCommon: false });
    }
  });
}

async function bringLetter(context: Context, carrier: Carrier, letter: Letter, number: number): Promise<void> {
  const { author, conversation: place, subject = '' } = letter;
  const prose = proseOfMessage(letter);
  const opening = readCommands(prose, 'pm').find(({ command }) => command === 'open');
  try {
    if (opening) {
      await openGame(context, carrier, { ...letter, words: opening.words });
      return await settle(context, carrier, letter);
    }
    const games = await gamesCarried(context, carrier.courier);
    const [firstLine = ''] = prose.text.trim().split('\n');
    const { game, room } = routeOf(carrier, games, { author, place, about: `${subject} ${firstLine}`, firstLine });
    await changeGame(context, game.id, (change) => takeIn(change, letter, number, room));
  } catch (fault) {
    if (!(fault instanceof Refusal) || fault.code === 'unavailable') throw fault;
    await settle(context, carrier, letter, fault);
  }
}

/** The cursor is stored last, so a crash brings letters again, and those already taken are passed over. */
export async function bringLetters(
  context: Context,
  carrier: Carrier,
  { messages, cursor, more, time }: Reading,
): Promise<void> {
  const { store, clock } = context;
  const known = new Set((await messagesAmong(store.db, carrier.courier, messages.map(keyOf))).map(({ id }) => id));
  for (const [number, letter] of messages.entries()) {
    if (letter.author.id !== carrier.self && !known.has(keyOf(letter)))
      await bringLetter(context, carrier, letter, number);
  }
  await store.write(async ({ db }) => {
    const old = (await courierBy(db, 'id', carrier.courier))?.readTo ?? 0;
    const readTo = more ? old : Math.max(old, time);
    await updateCourier(db, carrier.courier, { cursor, readTo, readAt: clock.now() });
  });
  for (const { game, wanted } of await carriedGames(store.db, carrier.courier)) {
    if (wanted !== null || (await waitingMessages(store.db, game, 1)).length > 0) await catchUp(context, game);
  }
}
