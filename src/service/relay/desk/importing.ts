import type { Account } from '../../../protocol/api/accounts.ts';
import type { Source } from '../../../protocol/api/relay.ts';
import type { ImportPreview, Intake } from '../../../protocol/api/relay-desk.ts';
import type { Table } from '../../../protocol/picture.ts';
import { counted } from '../../../protocol/wording.ts';
import type { Context } from '../../context.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { createPause } from '../../workers/slices.ts';
import { editCopy, trialChange } from '../copy/editing.ts';
import { takeSourcesInWorker } from '../copy/intake.ts';
import { type CopiedPost, flag, placeOf } from '../copy/post.ts';
import { ThreadCopy } from '../copy/thread-copy.ts';
import { countOn, planCountStep } from '../count/counting.ts';
import { openingPattern } from '../count/opening.ts';
import { batchesOf, PostJudge, readingsFor } from '../count/post-judge.ts';
import { CountProgress, whyNoPostCounts } from '../count/progress.ts';
import { amendRelay, amendWindow, refuseIfOver, relayOf, requireRelayHost } from '../hosting.ts';
import { flagsIn, questionsIn } from './picture.ts';

const MOST_UNDOABLE = 200;
const LONGEST_IMPORT_NAME = 80;
const MISSED = 'It arrived after the count had passed it, so it does not count.';

/** Flags the votes that an import has put among the posts that are counted already. */
async function flagMissed(game: Game, posts: readonly CopiedPost[], by: number): Promise<void> {
  const { through, window } = relayOf(game);
  if (window.first === null) return;
  const passed = posts.slice(placeOf(posts, window.first), placeOf(posts, through) + 1);
  const readings = await readingsFor(game, posts);
  const judge = new PostJudge(game, posts, readings);
  const pause = createPause();
  for (const batch of batchesOf(passed.filter(({ imports }) => imports?.[0] === by))) {
    await readings.readAhead(batch);
    for (const post of batch) judge.flagMisplaced(post);
    for (const post of batch.filter((each) => judge.sayingIn(each) ?? judge.questionsOn(each)[0])) {
      flag(post, { phase: game.play.state.phase.number, text: MISSED, missed: true });
    }
    await pause();
  }
}

/** At night, and once the vote is over, the count reads nothing. So a new vote is answered here, or never. */
async function warnIfUnheard(game: Game, posts: readonly CopiedPost[], by: number, intakes: Intake[]): Promise<void> {
  const why = whyNoPostCounts(game);
  if (why === null || game.info.stage !== 'playing') return;
  const unread = posts.slice(placeOf(posts, relayOf(game).through) + 1).filter(({ imports }) => imports?.[0] === by);
  const [latest = []] = batchesOf(unread.reverse());
  const readings = await readingsFor(game, posts);
  await readings.readAhead(latest);
  const judge = new PostJudge(game, posts, readings);
  for (const post of latest) judge.flagMisplaced(post);
  if (latest.some((post) => readings.declarationsIn(post).length > 0))
    intakes.findLast(({ added }) => added > 0)?.remarks.push(why);
}

function nameOfImport(intakes: readonly Intake[]): string {
  const [first = '', ...others] = intakes.filter(({ added }) => added > 0).map(({ name }) => name);
  const name = first.slice(0, LONGEST_IMPORT_NAME);
  return others.length > 0 ? `${name} and ${counted(others.length, 'other')}` : name;
}

/** Puts the sources' posts into the copy, and gives the step that records this in the game. */
async function planImport(
  context: Context,
  account: Account,
  sources: readonly Source[],
  { game, copy }: { game: Game; copy: ThreadCopy },
): Promise<(change: GameChange) => Intake[]> {
  const { lastImport = 0, threads = [], threadUrl, through, window } = relayOf(game);
  const now = Math.max(context.clock.now(), game.counters.time);
  const stamp = { id: lastImport + 1, phase: game.play.state.phase.number, now };
  const opening = window.first === null ? openingPattern(game) : null;
  const parts = await copy.toJson();
  const taken = await takeSourcesInWorker({ parts, sources, stamp, threadUrl, threads, through, opening });
  await copy.replaceWith(taken.parts);
  await flagMissed(game, copy.posts, stamp.id);
  await warnIfUnheard(game, copy.posts, stamp.id, taken.intakes);
  const added = taken.intakes.reduce((sum, intake) => sum + intake.added, 0);
  return (change) => {
    requireRelayHost(change, account);
    refuseIfOver(change);
    amendRelay(change, { lastImport: stamp.id, threads: taken.threads });
    const record = { id: stamp.id, name: nameOfImport(taken.intakes), at: now, added };
    const { imports = [] } = relayOf(change).window;
    if (added > 0) amendWindow(change, { imports: [...imports, record].slice(-MOST_UNDOABLE) });
    return taken.intakes;
  };
}

export async function importPosts(
  context: Context,
  account: Account,
  id: string,
  sources: readonly Source[],
): Promise<Intake[]> {
  requireRelayHost(await readGame(context, id), account);
  return editCopy(context, id, async (edit) => {
    const intakes = await edit((game, copy) => planImport(context, account, sources, { game, copy }));
    await countOn(edit);
    return intakes;
  });
}

function changedVotes(before: Table, after: Table): ImportPreview['votes'] {
  return after.counts.flatMap(({ ballot, votes }, index) =>
    after.seats.flatMap((_, voter) => {
      const [was = null, now = null] = [before.counts[index]?.votes, votes].map(
        (cast) => cast?.find((vote) => vote.voter === voter)?.choice,
      );
      return was === now ? [] : [{ ballot: ballot.label, voter, was, now }];
    }),
  );
}

/** Runs the import and its count on a copy of the game, and tells only what the desk would then show. */
export async function previewImport(
  context: Context,
  account: Account,
  id: string,
  sources: readonly Source[],
): Promise<ImportPreview> {
  requireRelayHost(await readGame(context, id), account);
  const { game, copy } = await ThreadCopy.load(context, id);
  const flagged = new Set(flagsIn(game, copy.posts).map((flag) => JSON.stringify(flag)));
  const trial = trialChange(context, game);
  const intakes = (await planImport(context, account, sources, { game, copy }))(trial);
  const pause = createPause();
  while ((await planCountStep(trial, copy.posts, 'votes'))(trial)) await pause();
  return {
    intakes,
    votes: changedVotes(game.play.table, trial.play.table),
    endsVote: trial.play.state.decided && !game.play.state.decided,
    questions: (await questionsIn(trial, copy.posts)).length,
    waiting: new CountProgress(trial, copy.posts).possible.length,
    flags: flagsIn(trial, copy.posts).filter((flag) => !flagged.has(JSON.stringify(flag))),
  };
}
