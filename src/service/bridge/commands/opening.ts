import { DEFAULT_HOSTING } from '../../../protocol/api/defaults.ts';
import type { CommandName, Person, ThreadFacts } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SetupDraft } from '../../../protocol/setup.ts';
import { listed, plain, printable } from '../../../protocol/wording.ts';
import { withoutLinks } from '../../../reader/commands.ts';
import { rulesets } from '../../../rulesets/registry.ts';
import { forgetDeclared } from '../../../store/carried-messages.ts';
import { carriedGames, deleteCarriedGame, insertCarriedGame } from '../../../store/couriers.ts';
import { gameStamp, gamesOf } from '../../../store/games.ts';
import type { Context } from '../../context.ts';
import { checkHosting, setupFrom, storeNewGame } from '../../games/lobby/creating.ts';
import type { GameChange } from '../../games/state/change.ts';
import { hostsOf, UNFINISHED } from '../../games/state/game.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { storable } from '../../storable.ts';
import { keyedId, tokenHash } from '../../tokens.ts';
import { postOpening } from '../outbox/thread.ts';
import { gamesCarried } from '../outbox/work.ts';
import { accountFor, enrolPerson, linkPerson } from '../people.ts';
import { amendBridge, amendWindow, bridgeOf, type Carrier, isChat, newBridge } from '../state.ts';

/** A command, with what the bridge found of the thread that it names. */
export type Request = {
  id: string;
  author: Person;
  time: number;
  words: string;
  thread?: ThreadFacts;
  trouble?: string;
  /** It is acted on as it is given, and its answer is before its author's eyes. */
  isLive?: boolean;
  /** With `help`: what was typed, and the command that is one letter away. */
  mistyped?: { typed: string; meant: CommandName };
};

const MOST_GAMES = 500;
/** Leaves room for a number, and fits in the subject of a private message. */
const LONGEST_TITLE = 48;
/** A game's id, and then its secret. */
const CODE = /\b([0-9a-f]{16})([0-9a-f]{32})\b/;

/** Nobody can set a game going in a thread that is not theirs. */
export function threadOf(carrier: Carrier, { author, thread, trouble }: Request): ThreadFacts {
  if (thread?.starter === author.id) return thread;
  const chat = thread
    ? 'To host in this channel you need Manage Messages in it.'
    : 'A game needs a text channel of a server.';
  const forum = thread
    ? 'Only whoever started a thread can host a game in it.'
    : 'I found no thread that I can read. Send me the command by PM, with the link as copied from the address bar.';
  throw new Refusal('invalid', trouble ?? (isChat(carrier) ? chat : forum));
}

/** Only what is posted there from `since` on is read. */
export async function settleIn(
  change: GameChange,
  carrier: Carrier,
  { id: thread, url }: ThreadFacts,
  since: number,
): Promise<void> {
  const { courier } = carrier;
  const { tx, now } = change;
  await tx.lock(`threads of ${courier}`);
  const carried = await carriedGames(tx.db, courier);
  if (carried.some((row) => row.thread === thread)) throw new Refusal('conflict', 'A game is under way there already.');
  if (carried.length >= MOST_GAMES) throw new Refusal('too-many', `One bridge carries ${MOST_GAMES} games at most.`);
  await deleteCarriedGame(tx.db, change.id);
  // Or the posts of an earlier thread would seem to have been deleted from this one.
  await forgetDeclared(tx.db, change.id);
  const progress = { since, cursor: null, readTo: since, readAt: now, wanted: null, trouble: null, told: 0 };
  await insertCarriedGame(tx.db, { game: change.id, courier, thread, ...progress });
  const { place, pace } = bridgeOf(change);
  const usual = isChat(carrier) ? 0 : pace;
  amendBridge(change, {
    place: { ...carrier, thread, url },
    locked: false,
    board: newBridge().board,
    pace: place ? pace : usual,
  });
  // A chat's rooms hang from the channel, and may be gone with it.
  if (isChat(carrier)) amendBridge(change, { rooms: {} });
  if (bridgeOf(change).window?.opener) amendWindow(change, { opener: '0' });
  change.amendClock({ heardTo: now });
}

function draftOf(name: string): SetupDraft | undefined {
  const isIt = (entry: { id: string; name: string }): boolean =>
    [entry.id, entry.name].map(plain).includes(plain(name));
  for (const { book } of rulesets) {
    const preset = book.presets?.find(isIt);
    if (preset || isIt(book)) return { rules: book.id, ...(preset && { preset: preset.id }) };
  }
  return undefined;
}

/** A book or a preset, and perhaps the most players to take. */
function readGameAsked(words: string): { draft: SetupDraft; cap: number | null } {
  const typed = withoutLinks(words).replace(/(?:\s+(?:in|at|on))?[\s,:]*$/i, '');
  const [, name = '', cap] = /^(.*?)(?:,? (?:for |with )?(\d{1,3})(?: players)?)?$/is.exec(typed) ?? [];
  const [whole, part] = [draftOf(typed), draftOf(name)];
  if (whole) return { draft: whole, cap: null };
  if (part) return { draft: part, cap: Math.min(Number(cap), 100) };
  const known = rulesets.flatMap(({ book }) => [book, ...(book.presets ?? [])]).map(({ id }) => id);
  throw new Refusal(
    'invalid',
    `${typed ? `I know no book or preset "${typed.slice(0, 60)}".` : 'Name a book or a preset.'} Choose ${listed(known, 'or')}.`,
  );
}

/** A letter is told from those of other games by its title. */
async function freeTitle(context: Context, carrier: Carrier, wanted: string): Promise<string> {
  const taken = (await gamesCarried(context, carrier.courier)).map(({ info }) => plain(info.hosting.title));
  const title = [...printable(storable(wanted)).trim()].slice(0, LONGEST_TITLE).join('').trim() || 'Mafia';
  let free = title;
  for (let number = 2; taken.includes(plain(free)); number++) free = `${title} ${number}`;
  return free;
}

/** A game that was made on the site. Its host there and the one who gives its code are one member from now on. */
async function adoptGame(
  context: Context,
  carrier: Carrier,
  request: Request,
  id: string,
  code: string,
): Promise<void> {
  const wrong = new Refusal('not-found', "That code opens no game. Copy it from the game's desk again.");
  const thread = threadOf(carrier, request);
  if (!(await gameStamp(context.store.db, id))) throw wrong;
  await changeGame(context, id, async (change) => {
    const { bridge, owner, stage } = change.info;
    const host = hostsOf(change.info).find(({ account }) => account === owner);
    if (!bridge || !host || stage === 'over' || tokenHash(bridge.code) !== tokenHash(code)) throw wrong;
    if (bridge.place?.courier === carrier.courier && bridge.place.thread === thread.id) return;
    if (bridge.place) throw new Refusal('conflict', 'That game has a thread already.');
    await settleIn(change, carrier, thread, request.time);
    linkPerson(change, request.author, host);
    await postOpening(change);
  });
}

/** Asked twice by one message, it opens one game. Gives the game's id. */
export async function openGame(context: Context, carrier: Carrier, request: Request): Promise<string> {
  const [, adopted, code] = CODE.exec(request.words) ?? [];
  if (adopted && code) return adoptGame(context, carrier, request, adopted, code).then(() => adopted);
  const { draft, cap } = readGameAsked(request.words);
  const thread = threadOf(carrier, request);
  const title = await freeTitle(context, carrier, thread.title);
  // The community may be a private one, so its games are not listed on the site.
  const hosting = { ...DEFAULT_HOSTING, title, cap, visibility: 'invite-only' } as const;
  const id = keyedId(carrier.courier, request.id);
  const setUp = async (change: GameChange): Promise<void> => {
    change.amend({ bridge: newBridge() });
    await settleIn(change, carrier, thread, request.time);
    change.amendMember(enrolPerson(change, request.author), { host: 'blind' });
    change.amend({ owner: hostsOf(change.info)[0]?.account ?? null });
    checkHosting(change, hosting);
    await postOpening(change);
  };
  return context.store.write(async (tx) => {
    const most = context.settings.limits.gamesPerAccount;
    if (await gameStamp(tx.db, id)) return id;
    if ((await gamesOf(tx.db, accountFor(carrier.courier, request.author), UNFINISHED, most)).length >= most) {
      throw new Refusal('too-many', `You are in ${most} unfinished games, which is the limit. Finish one first.`);
    }
    return storeNewGame(context, tx, { kind: 'bridged', hosting, setup: setupFrom(draft) }, setUp, id);
  });
}
