import type { Ask, Choice, Completion } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { fill, plain } from '../../../protocol/wording.ts';
import { escapeMarkup } from '../../../reader/markup.ts';
import { proseOfMarkup } from '../../../reader/prose.ts';
import type { Context } from '../../context.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, nameInGame } from '../../games/state/game.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { openGame } from '../commands/opening.ts';
import { NO_VOTE, requireSeat, type Seated } from '../commands/players.ts';
import { runCommand } from '../commands/run.ts';
import { boardOf } from '../outbox/board.ts';
import { type Part, takeReceipts, writingOf } from '../outbox/letters.ts';
import { post, textsOf, type Writing } from '../outbox/parcels.ts';
import { howTo } from '../outbox/wording.ts';
import { gamesCarried } from '../outbox/work.ts';
import { noteActivity } from '../people.ts';
import { type Carrier, memberFor, placeOf } from '../state.ts';
import { bookChoices, choicesIn, matching, named, optionsFor } from './choices.ts';
import { numberPost } from './posts.ts';
import { routeOf } from './routing.ts';
import { hearSaying } from './sayings.ts';
import { catchUp, keep } from './turns.ts';

const DONE: Part[] = [{ title: 'Done', text: 'The channel will be told.' }];

function gameOf(carrier: Carrier, games: readonly Game[], { author, place, game }: Ask | Completion): Game {
  return routeOf(carrier, games, { author, place: game ? undefined : place, about: game ?? '' }).game;
}

/** The command in the book's own words, so that the one reader reads it. */
function voteInWords(game: Game, member: Seated, { command, words }: Ask): string {
  const options = optionsFor(game, member.seat, command);
  const [first] = options;
  if (!first)
    throw new Refusal(
      'conflict',
      command === 'unvote' && game.play.table.counts.length > 0
        ? 'This vote can be changed, but not taken back.'
        : NO_VOTE,
    );
  const chosen = options.find((option) => option.words === words || plain(option.label) === plain(words));
  if (!chosen && command === 'vote' && game.play.table.counts.length > 1) {
    throw new Refusal('invalid', 'There is more than one ballot, so pick your vote from the list.');
  }
  const { move, text } = chosen ?? {
    ...first,
    text: fill(first.move.words, {
      author: escapeMarkup(nameInGame(game, member)),
      target: words.replace(/[[\]*\n]/g, ' '),
    }),
  };
  const { ballot, votes = [] } = game.play.table.counts.find((count) => count.ballot.id === move.act) ?? {};
  const mustUnvote = command === 'vote' && ballot?.needsUnvote && votes.some(({ voter }) => voter === member.seat);
  return mustUnvote ? `${ballot.words.unvote}\n${text}` : text;
}

/** A vote that counts is shown in the channel, where it has a post of its own. */
async function vote(change: GameChange, ask: Ask): Promise<Part[]> {
  const { author, time } = ask;
  const member = requireSeat(change, author);
  const body = voteInWords(change, member, ask);
  const number = numberPost(change);
  const id = `${change.id} shown ${ask.id}`;
  hearSaying(change, { author, time, body, format: 'text', channel: 'thread', post: { number } });
  const receipts = takeReceipts(change);
  const votes = change.events.flatMap((event) =>
    event.type === 'table' && event.notice.type === 'voted' ? [event.notice] : [],
  );
  if (votes.length > 0 && receipts.some(({ title }) => title !== 'Received')) {
    throw new Refusal('invalid', `${receipts.at(-1)?.text} Your earlier vote stands.`);
  }
  noteActivity(change, author, time);
  if (votes.length === 0) return receipts;
  await keep(change, { id, number }, time, null);
  const choice = votes.at(-1)?.vote?.choice;
  const said =
    typeof choice === 'number' && change.play.table.counts.length === 1
      ? `Vote: ${change.play.table.seats[choice]?.name}`
      : proseOfMarkup(body).text.trim().split('\n').at(-1);
  const line: Writing = ({ bold, escape: text }) => [
    [`#${number} ${text(nameInGame(change, member))}: ${bold(text(said ?? ''))}`],
  ];
  await post(change, line, { shows: { id } });
  return receipts.slice(-1);
}

function order(change: GameChange, { author, time, words }: Ask): Part[] {
  const { seat } = requireSeat(change, author);
  const body = optionsFor(change, seat, 'order').find((option) => option.words === words)?.text ?? words;
  hearSaying(change, { author, time, body, format: 'text', channel: 'pm' });
  return takeReceipts(change);
}

async function act(change: GameChange, ask: Ask): Promise<Writing> {
  const { command } = ask;
  if (command === 'count') {
    if (change.info.stage !== 'sign-ups' && change.play.table.counts.length === 0)
      throw new Refusal('conflict', NO_VOTE);
    return boardOf(change);
  }
  if (!(await keep(change, { id: `command ${ask.id}` }, ask.time, null)))
    return writingOf([{ title: 'Done', text: 'That was taken the first time.' }]);
  if (command === 'vote' || command === 'unvote') return writingOf(await vote(change, ask));
  const parts = command === 'order' ? order(change, ask) : await runCommand(change, command, { ...ask, isLive: true });
  return writingOf(parts.length > 0 ? parts : DONE);
}

async function answer(context: Context, carrier: Carrier, ask: Ask): Promise<Writing> {
  if (ask.command === 'help') return writingOf([{ title: 'What I understand', text: howTo(carrier).help }]);
  if (ask.command === 'open') return openGame(context, carrier, ask).then(() => writingOf(DONE));
  const games = await gamesCarried(context, carrier.courier);
  if (ask.isPressed && !games.some((game) => placeOf(game).thread === ask.place))
    throw new Refusal('not-found', 'The game in this channel is over, or has moved.');
  const { id } = gameOf(carrier, games, ask);
  const write = await changeGame(context, id, (change) => act(change, ask));
  await catchUp(context, id);
  return write;
}

/** A command is acted on at once, so the bridge must first bring in whatever it knows to have been posted before it. */
export async function answerCommand(context: Context, carrier: Carrier, ask: Ask): Promise<string[]> {
  const write = await answer(context, carrier, ask).catch((fault) => {
    if (!(fault instanceof Refusal)) throw fault;
    return writingOf([
      { title: ['vote', 'unvote', 'order'].includes(ask.command) ? 'Not counted' : 'Not done', text: fault.message },
    ]);
  });
  return textsOf(carrier, 'private', write);
}

async function choicesFor(context: Context, carrier: Carrier, completion: Completion): Promise<Choice[]> {
  if (completion.list === 'books') return bookChoices();
  const games = await gamesCarried(context, carrier.courier);
  if (completion.list !== 'games') return choicesIn(gameOf(carrier, games, completion), completion);
  return games.filter((game) => memberFor(game, completion.author)).map(({ info }) => named(info.hosting.title));
}

export async function completeCommand(context: Context, carrier: Carrier, completion: Completion): Promise<Choice[]> {
  try {
    return matching(await choicesFor(context, carrier, completion), completion.words);
  } catch (fault) {
    if (fault instanceof Refusal) return [];
    throw fault;
  }
}
