import type { State } from '../engine/state.ts';
import { TEAM_LEADER } from '../rulesets/deathmatch/ballots.ts';
import { both, CERTAIN, type Chance, likeliestFirst, merged } from './chance.ts';
import { atMost, gist, type Miss, opening, type Played, phasePlayer } from './phases.ts';
import { type Scenario, type Script, scriptOf } from './script.ts';

export type Outcome = {
  /** An exact fraction, such as `3/4`. */
  chance: string;
  dead: string[];
  /** The kind of phase now open; null once there is a winner. */
  next: string | null;
  teamLeader: string | null;
  /** A side, or `draw`. */
  winner: string | null;
  /** The names of those who won; empty until then. */
  winners: string[];
  learned: { who: string; about: string; is: string }[];
  saw: { who: string; target: string; visitors: string[] }[];
};

export type Ignored = Miss & { chance: string };

export type Resolution = { outcomes: Outcome[]; ignored: Ignored[] };

type World = Pick<Outcome, 'learned' | 'saw'> & { state: State; chance: Chance };

/** Plays a script through the real reader and engine, and lists every outcome with its exact chance. */
export function resolveScenario(scenario: Scenario): Resolution {
  const script = scriptOf(scenario);
  let worlds: World[] = [{ state: opening(script), chance: CERTAIN, learned: [], saw: [] }];
  const misses: (Miss & { chance: Chance })[] = [];
  for (const [index, lines] of script.phases.entries()) {
    const play = phasePlayer(script, lines, index + 1);
    const played = worlds.map((world) => ({ world, ...play(world.state) }));
    const missed = played.flatMap(({ world, misses }) => misses.map((miss) => ({ ...miss, chance: world.chance })));
    misses.push(...merged(missed, withoutChance).sort((a, b) => a.message - b.message));
    worlds = merged(branches(script, played), ({ state, learned, saw }) => JSON.stringify([gist(state), learned, saw]));
  }
  const outcomes = merged(worlds.map(outcomeOf), withoutChance).sort((a, b) => likeliestFirst(a.chance, b.chance));
  return { outcomes: outcomes.map(withFraction), ignored: misses.map(withFraction) };
}

function branches({ names }: Script, played: readonly ({ world: World } & Played)[]): World[] {
  const name = (seat: number): string => names[seat] ?? '';
  function* each(): Generator<World> {
    for (const { world, told, endings } of played) {
      for (const { result, chance } of endings) {
        const learned = [...world.learned];
        const saw = [...world.saw];
        for (const { to, notice } of [...told, ...result.notices]) {
          if (typeof to !== 'number') continue;
          if (notice.type === 'learned' && notice.learned.is !== null && notice.learned.by !== 'deal') {
            const { about, is, seats } = notice.learned;
            learned.push({
              who: name(to),
              about: name(about),
              is: seats?.length ? seats.map(name).sort().join('+') : is,
            });
          } else if (notice.type === 'saw') {
            saw.push({ who: name(to), target: name(notice.saw.target), visitors: notice.saw.visitors.map(name) });
          }
        }
        yield { state: result.state, chance: both(world.chance, chance), learned: asSet(learned), saw: asSet(saw) };
      }
    }
  }
  return atMost(each());
}

function outcomeOf({ state, chance, learned, saw }: World): Omit<Outcome, 'chance'> & { chance: Chance } {
  const open = state.stage === 'playing';
  return {
    chance,
    dead: state.seats.filter(({ fate }) => fate).map(({ name }) => name),
    next: open ? state.phase.kind : null,
    teamLeader: (open && state.seats[state.offices[TEAM_LEADER] ?? -1]?.name) || null,
    winner: state.winner,
    winners: state.winners.map((seat) => state.seats[seat]?.name ?? ''),
    learned,
    saw,
  };
}

function asSet<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item]))].sort().map(([, item]) => item);
}

function withoutChance(item: object): string {
  return JSON.stringify({ ...item, chance: undefined });
}

function withFraction<Item extends { chance: Chance }>(item: Item): Omit<Item, 'chance'> & { chance: string } {
  return { ...item, chance: item.chance.join('/') };
}
