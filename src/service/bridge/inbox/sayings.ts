import { countsInRoom, mayAct } from '../../../engine/orders.ts';
import { warnInLastWords, warnInRoom } from '../../../engine/reminders.ts';
import { rosterOf } from '../../../engine/state.ts';
import { Turn } from '../../../engine/turn.ts';
import { compareIds } from '../../../forums/thread.ts';
import type { Message, Person } from '../../../protocol/carrying.ts';
import type { Channel, Declaration } from '../../../protocol/declaration.ts';
import { pmFeed, roomFeed } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { proseOfMessage } from '../../../reader/commands.ts';
import { readProse } from '../../../reader/declarations.ts';
import { escapeMarkup } from '../../../reader/markup.ts';
import type { Prose } from '../../../reader/prose.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import { isHeld } from '../../games/clock/clock.ts';
import { refuseExcess } from '../../games/posts/speech.ts';
import type { GameChange } from '../../games/state/change.ts';
import { noteDeaths } from '../../games/state/ending.ts';
import { type Game, nameInGame } from '../../games/state/game.ts';
import { wholeSetup } from '../../games/state/setups.ts';
import { storable } from '../../storable.ts';
import { hearLastWords, requireSeat, type Seated } from '../commands/players.ts';
import { withNames } from '../commands/run.ts';
import { briefing, type Part, partOfReceipt } from '../outbox/letters.ts';
import { amendWindow, bridgeOf, memberFor } from '../state.ts';

/** A post, a PM or a message in a room (by its feed), which may hold a vote or an order. */
export type Saying = Pick<Message, 'author' | 'time' | 'body' | 'format'> & {
  channel: Channel;
  /** `id` is missing for a command, which is not a post until the bridge has shown it. */
  post?: { number: number; id?: string };
  room?: string;
};

const DEAD = 'The dead neither vote nor act.';

/** For asking the rules a question. */
function turnOf({ play: { state } }: Game): Turn {
  return new Turn(rulesetFor(state.setup), state, () => 0);
}

export function proseIn(game: Game, { body, format }: Pick<Message, 'body' | 'format'>): Prose {
  return proseOfMessage({ body: withNames(game, body, escapeMarkup), format });
}

export function declarationsIn(game: Game, author: Person, prose: Prose, channel: Channel): Declaration[] {
  const { state } = game.play;
  if (state.deals === 0) return [];
  const { grammar } = rulesetFor(wholeSetup(game));
  return readProse(prose, { grammar, players: rosterOf(state), author: memberFor(game, author)?.seat ?? 0, channel });
}

/** The time from which nothing more counts in the open phase, if that is set. */
export function closeOf(game: Game): number | null {
  const { stage, clock } = game.info;
  if (stage !== 'playing' || isHeld(game)) return null;
  const ends = [bridgeOf(game).window?.closed ?? null, clock.deadline].filter((time) => time !== null);
  return ends.length > 0 ? Math.min(...ends) : null;
}

/** Words that were meant for one phase never land in the next. */
function refuseIfLate(game: Game, { time, post }: Saying): void {
  const { window } = bridgeOf(game);
  const { label } = game.play.state.phase;
  if (game.info.stage === 'over') throw new Refusal('too-late', 'The game had ended.');
  if (game.info.clock.halt === 'broken')
    throw new Refusal('conflict', 'A fault has halted the game. Wait for the host to resume it.');
  if (isHeld(game) || time >= (closeOf(game) ?? Number.POSITIVE_INFINITY))
    throw new Refusal('too-late', `${label} had closed. Wait for its result.`);
  if (!window) return;
  const isEarly = post
    ? window.opener === null || (post.id !== undefined && compareIds(post.id, window.opener) < 0)
    : time < window.began;
  if (isEarly)
    throw new Refusal(
      'too-late',
      `It came before ${label} was open. Read what happened, and send it again if you still mean it.`,
    );
}

/** In a room only a team's own order counts. Any other gets a warning, and talk gets no answer. */
function sortInRoom(
  game: Game,
  { seat }: Seated,
  feed: string,
  found: Declaration[],
): { room?: string; orders: Declaration[]; warnings: Part[] } {
  const room = game.play.hands[seat]?.rooms.find(({ id, closed }) => roomFeed(id) === feed && !closed)?.id;
  const turn = turnOf(game);
  const orders = found.filter(({ act }) => room !== undefined && countsInRoom(turn, seat, room, act));
  const others = found.filter((declaration) => !orders.includes(declaration));
  return {
    room,
    orders,
    warnings: warnInRoom(turn, seat, others).map((receipt) => partOfReceipt(game, seat, receipt)),
  };
}

/** A post that crossed with its author's death is not their last. */
function hearFromGrave(change: GameChange, { seat }: Seated, time: number, prose: Prose, found: Declaration[]): Part[] {
  const isLast = change.play.hands[seat]?.voice === 'last-words' && time >= (bridgeOf(change).window?.began ?? 0);
  if (isLast) hearLastWords(change, seat, prose.text.length);
  const warnings = warnInLastWords(turnOf(change), seat, found).map((receipt) => partOfReceipt(change, seat, receipt));
  return warnings.length > 0 || found.length === 0 ? warnings : [{ title: 'Not counted', text: DEAD }];
}

/** Puts it to the rules, whose receipts go out with the change. Gives whatever else its author is to be told. */
export function hearSaying(change: GameChange, saying: Saying): Part[] {
  const { author, channel, post, time } = saying;
  const prose = proseIn(change, saying);
  const found = declarationsIn(change, author, prose, channel);
  const isOutsider = (memberFor(change, author)?.seat ?? null) === null;
  if (isOutsider && post?.id && found.every(({ bold, doubt }) => !bold || doubt)) return [];
  const member = requireSeat(change, author);
  const { seat } = member;
  const { state } = change.play;
  if (post?.id && state.seats[seat]?.fate) return hearFromGrave(change, member, time, prose, found);
  const {
    room,
    orders: declarations,
    warnings,
  } = saying.room ? sortInRoom(change, member, saying.room, found) : { orders: found, warnings: [] };
  if (declarations.length === 0 && (post || saying.room)) return warnings;
  const isOut = post ? state.seats[seat]?.fate : !mayAct(turnOf(change), seat);
  if (declarations.length > 0) {
    refuseExcess(declarations);
    if (isOut) throw new Refusal('forbidden', DEAD);
    refuseIfLate(change, saying);
  }
  const text = storable(prose.text);
  if (!post && !saying.room)
    change.addPost(pmFeed(seat), { kind: 'post', author: nameInGame(change, member), seat, text, notice: null });
  const phase = state.phase.number;
  change.run({
    type: 'say',
    phase,
    seat,
    channel,
    ...(room && { room }),
    post: post?.number ?? null,
    length: [...text].length,
    declarations,
  });
  noteDeaths(change);
  if (change.play.state.decided && !state.decided) amendWindow(change, { closed: time });
  const isUnconfirmed = change.info.stage === 'confirming' && !post && !member.confirmed;
  return isUnconfirmed ? briefing(change, member) : warnings;
}
