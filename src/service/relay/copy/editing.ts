import { Tx } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';
import { GameChange } from '../../games/state/change.ts';
import { type Game, hostsOf } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { changeGame } from '../../games/writing/change-game.ts';
import { relayOf } from '../hosting.ts';
import { busyCopy, ThreadCopy } from './thread-copy.ts';

const MOST_TRIES = 5;

/** The quick part of a change to the copy, which runs under the game's lock. */
export type Step<Result> = (change: GameChange) => Result | Promise<Result>;
/** The slow part, which runs before the lock is taken. It is run again if the game has moved on by then. */
export type Plan<Result> = (game: Game, copy: ThreadCopy) => Promise<Step<Result>>;
export type Edit = <Result>(plan: Plan<Result>) => Promise<Result>;

const turns = new Map<string, Promise<unknown>>();

/** All that a plan may take for granted. */
function basisOf(game: Game): string {
  const { parts, through, window, voteSettings, outsiders, lastImport, threadUrl } = relayOf(game);
  const { seats, phase } = game.play.table;
  const hosts = hostsOf(game.info).map(({ name }) => name);
  return JSON.stringify([
    parts,
    through,
    window.first,
    voteSettings,
    outsiders,
    lastImport,
    threadUrl,
    seats,
    phase,
    hosts,
  ]);
}

/** A change that is tried and thrown away. */
export function trialChange(context: Context, game: Game): GameChange {
  return new GameChange(context, new Tx(context.store.db, context.store.flavour), game);
}

function editorOf(context: Context, id: string): Edit {
  let kept: { copy: ThreadCopy; parts: string | undefined } | undefined;
  return async (plan) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const current = await readGame(context, id);
      const { game, copy } =
        kept && kept.parts === relayOf(current).parts?.join()
          ? { game: current, copy: kept.copy }
          : await ThreadCopy.load(context, id);
      kept = undefined;
      try {
        const step = await plan(game, copy);
        await copy.stage(context);
        const done = await changeGame(context, id, async (change) => {
          if (basisOf(change) !== basisOf(game)) return null;
          const result = await step(change);
          await copy.save(change);
          return { result, parts: relayOf(change).parts?.join() };
        });
        if (!done) continue;
        kept = { copy, parts: done.parts };
        return done.result;
      } finally {
        if (!kept) await copy.abandon(context);
      }
    }
    throw busyCopy();
  };
}

/** Runs a job of one or more writes to a game's copy. A node's jobs on one game take turns, so as not to undo each other's plans. */
export async function editCopy<Result>(
  context: Context,
  id: string,
  job: (edit: Edit) => Promise<Result>,
): Promise<Result> {
  const run = (): Promise<Result> => job(editorOf(context, id));
  const turn = (turns.get(id) ?? Promise.resolve()).then(run, run);
  turns.set(id, turn);
  try {
    return await turn;
  } finally {
    if (turns.get(id) === turn) turns.delete(id);
  }
}
