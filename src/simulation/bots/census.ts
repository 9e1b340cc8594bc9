import type { Table } from '../../protocol/picture.ts';
import { possibleRoles } from '../../protocol/seats.ts';
import type { RoleCounts } from '../../protocol/setup.ts';
import { type Trade, tradeOf, USUAL } from './book-knowledge.ts';
import type { Roles } from './roles.ts';

/** A closed setup may hold this many of a lesser job before the claims to it look crowded. */
const ROOM_FOR_LESSER_JOBS = 3;

/** Who may be left, going by the public part of the setup and by what deaths have shown. */
export class Census {
  /** An upper bound where deaths do not show a side, and a guess in a closed setup. */
  readonly guilty: number;
  readonly isClosed: boolean;
  private readonly left = new Map<string, number>();

  constructor(
    private readonly roles: Roles,
    { setup, seats }: Table,
  ) {
    const shown: RoleCounts = {};
    for (const { role } of seats) if (role !== null) shown[role] = (shown[role] ?? 0) + 1;
    const all = setup ? possibleRoles(setup) : [];
    const fits = (cast: RoleCounts): boolean => Object.keys(shown).every((id) => (cast[id] ?? 0) >= (shown[id] ?? 0));
    const dealt = all.filter(fits).map((cast) => this.count(cast, shown));
    this.isClosed = all.length === 0;
    if (this.isClosed) {
      const gone = seats.map(({ role, side }) => role && roles.jobOf(role, side));
      for (const job of USUAL.jobs) this.left.set(job, Number(!gone.includes(job)));
    }
    const guilty = this.isClosed ? Math.round(seats.length * USUAL.guiltyShare) : Math.max(...dealt);
    const living = seats.filter(({ death }) => death === null).length;
    const caught = seats.filter(({ side }) => roles.isThreat(side)).length;
    this.guilty = Math.max(1, Math.min(guilty - caught, living - 1));
  }

  /** How many holders of a job there can be who have not been shown dead. A closed setup rules none out. */
  unseen(job: string): number {
    if (!this.isClosed) return this.left.get(job) ?? 0;
    const trade = tradeOf(job);
    return trade === 'investigator' || trade === 'protector' ? 1 : ROOM_FOR_LESSER_JOBS;
  }

  /** A job of this trade whose holder may still be alive. */
  livingJob(trade: Trade): string | undefined {
    return this.roles.jobs.find(({ id }) => tradeOf(id) === trade && (this.left.get(id) ?? 0) > 0)?.id;
  }

  /** Notes the jobs that one possible cast has left, and gives its number of guilty. */
  private count(cast: RoleCounts, shown: RoleCounts): number {
    const left = new Map<string, number>();
    let guilty = 0;
    for (const [role, count] of Object.entries(cast)) {
      const side = this.roles.sideOf(role) ?? null;
      const job = this.roles.jobOf(role, side);
      left.set(job, (left.get(job) ?? 0) + count - (shown[role] ?? 0));
      if (this.roles.isThreat(side)) guilty += count;
    }
    for (const [job, count] of left) this.left.set(job, Math.max(count, this.left.get(job) ?? 0));
    return guilty;
  }
}
