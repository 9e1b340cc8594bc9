import type { Account } from '../../../protocol/api/accounts.ts';
import type { Question, RelayDesk } from '../../../protocol/api/relay.ts';
import { type Context, isoTime } from '../../context.ts';
import type { Game } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { type CopiedPost, pictureOf, ThreadCopy } from '../copy/post.ts';
import { CountProgress } from '../count/progress.ts';
import { estimateOf } from '../count/timing.ts';
import { relayOf, requireRelayHost } from '../hosting.ts';
import { pathOfLink } from '../seats/links.ts';
import { listedPlayers } from '../seats/roster.ts';

const MOST_QUESTIONS = 20;
const MOST_FLAGS = 100;
const MOST_CHOICES = 2000;

function questionsIn(game: Game, posts: readonly CopiedPost[], progress: CountProgress): Question[] {
  const { first, last } = relayOf(game).window;
  if (first === null) {
    const choices = progress.openings.slice(0, MOST_CHOICES).map(pictureOf);
    return choices.length > 0 ? [{ type: 'opening', choices }] : [];
  }
  const { start, due, possible } = progress;
  const questions: Question[] = [];
  const isRepeat = (asked: Question): boolean =>
    asked.type === 'author' &&
    questions.some((other) => other.type === 'author' && other.post.author === asked.post.author);
  for (const [index, post] of (last === null ? possible : due).entries()) {
    if (questions.length >= MOST_QUESTIONS) break;
    questions.push(...progress.questionsOn(post, posts[start + index - 1]).filter((asked) => !isRepeat(asked)));
  }
  // Posts that are missing just before the first late one may have been in time.
  const end = start + possible.length;
  const gap = progress.isListening && last === null && progress.gapBefore(posts[end], posts[end - 1]);
  return [...questions, ...(gap ? [gap] : [])].slice(0, MOST_QUESTIONS);
}

function closingOf(game: Game, posts: readonly CopiedPost[], progress: CountProgress): RelayDesk['closing'] {
  const { window } = relayOf(game);
  const { closed, first, last } = window;
  if (game.info.clock.halt !== 'relay' || closed === null) return null;
  const deadline = isoTime(closed);
  if (first === null || !progress.isListening) return { deadline, choices: [], suggested: null, firstLate: null };
  const { start, due, possible, unread } = progress;
  const earliest = Math.max(start + due.length - 1, progress.placeOf(first));
  const choices = posts.slice(earliest, start + possible.length).slice(0, MOST_CHOICES);
  const estimates = choices.slice(1).map((post) => estimateOf(post, window));
  const likely = estimates.includes(null)
    ? undefined
    : choices[estimates.findLastIndex((time) => Number(time) < closed) + 1];
  const firstLate = unread[possible.length];
  return {
    deadline,
    choices: choices.map(pictureOf),
    suggested: (last === null ? likely : choices[0])?.number ?? null,
    firstLate: firstLate ? pictureOf(firstLate) : null,
  };
}

/** `urlOf` makes a full link of a page's path. */
export async function describeRelay(
  context: Context,
  account: Account,
  id: string,
  urlOf: (path: string) => string,
): Promise<RelayDesk> {
  const game = await readGame(context, id);
  requireRelayHost(game, account);
  const { posts } = await ThreadCopy.load(context.store.db, id);
  const progress = new CountProgress(game, posts);
  const { through, window } = relayOf(game);
  const read = progress.placeOf(through);
  const latest = posts.at(-1);
  const flags = posts.flatMap((post) =>
    (post.flags ?? [])
      .filter(({ phase }) => phase === game.play.state.phase.number)
      .map(({ text }) => ({ post: pictureOf(post), text })),
  );
  return {
    links: listedPlayers(game.info).map((player) => {
      const path = pathOfLink(game, player);
      return { name: player.name, url: path && urlOf(path) };
    }),
    posts: posts.length,
    latest: latest ? pictureOf(latest) : null,
    countedTo: window.first !== null && read >= progress.placeOf(window.first) ? (posts[read]?.number ?? null) : null,
    questions: questionsIn(game, posts, progress),
    flags: flags.slice(-MOST_FLAGS),
    closing: closingOf(game, posts, progress),
  };
}
