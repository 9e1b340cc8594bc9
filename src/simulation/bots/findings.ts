import type { Hand } from '../../protocol/picture.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { SINISTER } from './book-knowledge.ts';
import { mainJob, type Roles } from './roles.ts';

export type Sighting = { visitor: SeatId; target: SeatId; round: number };

/** What a seat makes of all that it has been told. */
export type Findings = {
  /** What they were made of. */
  learned: Hand['learned'];
  /** Whether each seat that it knows about is guilty, itself first. */
  guilt: ReadonlyMap<SeatId, boolean>;
  /** Those known to be on its side, itself first. */
  allies: readonly SeatId[];
  /** The role of each seat whose role it has learned or, for a Role Cop, the job. */
  jobs: ReadonlyMap<SeatId, string>;
  /** The visits that a Tracker saw. */
  tracked: readonly Sighting[];
};

type Learned = Hand['learned'][number];

/** The results that point one way, by ability. A Seer's "innocent" says nothing of the Mafia, so it is not here. */
const VERDICTS: Readonly<Record<string, Readonly<Record<string, boolean>>>> = {
  cop: { guilty: true, innocent: false },
  seer: { guilty: true },
  gunsmith: { gun: true, 'no-gun': false },
  neapolitan: { 'vanilla-town': false },
};

export function study(roles: Roles, { seat, side, learned }: Hand): Findings {
  const isGuilty = roles.isThreat(side);
  const guilt = new Map([[seat, isGuilty]]);
  const allies = [seat];
  const jobs = new Map<SeatId, string>();
  const tracked: Sighting[] = [];
  for (const entry of learned) {
    const { about, is, ability, by, seats = [], round } = entry;
    if (is === null || about === seat) continue;
    const isRole = !ability && by !== 'visit' && !roles.isSide(is);
    const theirs = roles.isSide(is) ? is : isRole ? (by === 'deal' ? side : roles.sideOf(is)) : undefined;
    if (theirs === side && side !== 'serial-killer' && !allies.includes(about)) allies.push(about);
    if (isRole && theirs) jobs.set(about, is);
    if (ability === 'role-cop') jobs.set(about, mainJob(is.split('+')));
    if (ability === 'tracker') tracked.push(...seats.map((target) => ({ visitor: about, target, round })));
    const verdict = theirs ? roles.isThreat(theirs) : verdictIn(entry);
    if (verdict !== undefined && (theirs || !allies.includes(about))) guilt.set(about, verdict);
  }
  return { learned, guilt, allies, jobs, tracked };
}

function verdictIn({ is, ability }: Learned): boolean | undefined {
  const parts = is?.split('+') ?? [];
  if (ability === 'role-cop') return parts.some((id) => SINISTER.includes(id)) || undefined;
  if (ability === 'follower') return parts.includes('killing') || undefined;
  if (ability) return VERDICTS[ability]?.[is ?? ''];
  return is === 'not-mafia' ? false : undefined;
}
