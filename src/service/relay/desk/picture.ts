import type { Account } from '../../../protocol/api/accounts.ts';
import type { Flag, Question, RelayDesk } from '../../../protocol/api/relay-desk.ts';
import { type Context, isoTime } from '../../context.ts';
import type { Game } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { createPause } from '../../workers/slices.ts';
import { type CopiedPost, pictureOf, placeOf } from '../copy/post.ts';
import { ThreadCopy } from '../copy/thread-copy.ts';
import { batchesOf, PostJudge, readingsFor } from '../count/post-judge.ts';
import { CountProgress } from '../count/progress.ts';
import type { Offsets } from '../count/timing.ts';
import { relayOf, requireRelayHost } from '../hosting.ts';
import { pathOfLink } from '../seats/links.ts';
import { listedPlayers } from '../seats/roster.ts';
import { closingOf, MOST_CHOICES } from './closing.ts';
import { isCorrectable } from './corrections.ts';

const MOST_QUESTIONS = 20;
const MOST_FLAGS = 100;
const MOST_SEAMS = 5;

export async function questionsIn(game: Game, posts: readonly CopiedPost[]): Promise<Question[]> {
  const { first, last } = relayOf(game).window;
  const progress = new CountProgress(game, posts);
  if (first === null) {
    const choices = progress.openings.slice(0, MOST_CHOICES).map(pictureOf);
    return choices.length > 0 ? [{ type: 'opening', choices }] : [];
  }
  const readings = await readingsFor(game, posts);
  const judge = new PostJudge(game, posts, readings);
  const questions: Question[] = [];
  const isRepeat = (asked: Question): boolean =>
    asked.type === 'author' &&
    questions.some((other) => other.type === 'author' && other.post.author === asked.post.author);
  const pause = createPause();
  let place = progress.start;
  for (const batch of batchesOf(last === null ? progress.possible : progress.due)) {
    await readings.readAhead(batch);
    for (const post of batch) {
      const asked = [progress.gapBefore(place++) ?? [], judge.questionsOn(post)].flat();
      questions.push(...asked.filter((question) => !isRepeat(question)));
      if (questions.length >= MOST_QUESTIONS) return questions.slice(0, MOST_QUESTIONS);
    }
    await pause();
  }
  // Posts that are missing just before the first late one may have been in time.
  const gap = progress.isListening && last === null && progress.gapBefore(place);
  return gap ? [...questions, gap] : questions;
}

/** The latest of the open phase. */
export function flagsIn(game: Game, posts: readonly CopiedPost[]): Flag[] {
  const isOpen = ({ phase }: { phase: number }): boolean => phase === game.play.state.phase.number;
  const flagged = posts.filter(({ flags }) => flags?.some(isOpen)).slice(-MOST_FLAGS);
  return flagged
    .flatMap((post) =>
      (post.flags ?? []).filter(isOpen).map(({ text, said, missed = false }) => ({
        post: pictureOf(post),
        text,
        said,
        countable: (missed || said !== undefined) && isCorrectable(game),
      })),
    )
    .slice(-MOST_FLAGS);
}

function warningsOn(game: Game, posts: readonly CopiedPost[], { disputed }: Offsets): string[] {
  const { window, zone } = relayOf(game);
  const ofThePhase = window.first === null ? [] : posts.slice(placeOf(posts, window.first) + 1);
  const seams = ofThePhase.filter(({ seam, joined }) => seam === 'recent' && !joined).slice(-MOST_SEAMS);
  return [
    ...seams.map(
      ({ number }) =>
        `The page before #${number} was brought in on its own. If a post was deleted between the two, another has moved onto that page unseen: add it again to be sure.`,
    ),
    ...(disputed ? [`The times on the pages cannot be those of ${zone}, so that zone is not used.`] : []),
  ];
}

/** `urlOf` makes a full link of a page's path. */
export async function describeRelay(
  context: Context,
  account: Account,
  id: string,
  urlOf: (path: string) => string,
): Promise<RelayDesk> {
  requireRelayHost(await readGame(context, id), account);
  const { game, copy } = await ThreadCopy.load(context, id);
  const { posts } = copy;
  const { through, window, list = [], voteSettings = {}, zone = null } = relayOf(game);
  const { offsets } = new PostJudge(game, posts, await readingsFor(game, posts));
  const read = placeOf(posts, through);
  const latest = posts.at(-1);
  const imports = isCorrectable(game) ? (window.imports ?? []) : [];
  return {
    links: listedPlayers(game.info).map((player) => {
      const path = pathOfLink(game, player);
      return { name: player.name, url: path && urlOf(path) };
    }),
    playerList: game.info.stage === 'sign-ups' ? [...list] : [],
    posts: posts.length,
    latest: latest ? pictureOf(latest) : null,
    countedTo: window.first !== null && read >= placeOf(posts, window.first) ? (posts[read]?.number ?? null) : null,
    questions: await questionsIn(game, posts),
    flags: flagsIn(game, posts),
    warnings: warningsOn(game, posts, offsets),
    imports: imports.map(({ at, ...rest }) => ({ ...rest, time: isoTime(at) })),
    closing: closingOf(game, posts, offsets),
    voteSettings,
    zone,
  };
}
