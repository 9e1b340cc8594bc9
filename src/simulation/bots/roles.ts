import { kindOfSide } from '../../protocol/outcome.ts';
import type { Purpose, Rulebook } from '../../protocol/rulebook.ts';
import { TRADES } from './book-knowledge.ts';

/** What a player claims to be: a role or, where hosts compose roles, its main ability or its side. */
export type Job = { id: string; name: string; isGuilty: boolean };

const OTHER_JOBS = [
  { id: 'vanilla', name: 'Vanilla Townie' },
  { id: 'joat', name: 'JOAT' },
  { id: 'backup', name: 'Backup' },
];

const studied = new WeakMap<Rulebook, Roles>();

export function rolesOf(rulebook: Rulebook): Roles {
  const roles = studied.get(rulebook) ?? new Roles(rulebook);
  studied.set(rulebook, roles);
  return roles;
}

/** What the rules page says of roles. A composed role is known by its name, so a closed setup's need not be listed. */
export class Roles {
  readonly jobs: readonly Job[];
  readonly areComposed: boolean;
  private readonly threats: ReadonlySet<string>;
  private readonly purposes: ReadonlyMap<string | undefined, Purpose | undefined>;
  private readonly abilities = new Map<string, string[]>();

  constructor(private readonly rulebook: Rulebook) {
    const { sides, roles, abilities = [], modifiers } = rulebook;
    this.areComposed = modifiers !== undefined;
    this.threats = new Set(sides.map(({ id }) => id).filter((id) => kindOfSide(rulebook, id) === 'threat'));
    this.purposes = new Map(abilities.map(({ order }) => [order?.act, order?.purpose]));
    this.jobs = this.areComposed
      ? [...abilities.filter(({ id }) => TRADES[id]), ...OTHER_JOBS, ...sides.slice(1)].map(({ id, name }) => ({
          id,
          name,
          isGuilty: this.isThreat(id),
        }))
      : roles.map(({ id, name, side }) => ({ id, name, isGuilty: this.isThreat(side) }));
  }

  isThreat(side: string | null): boolean {
    return side !== null && this.threats.has(side);
  }

  isSide(id: string): boolean {
    return this.rulebook.sides.some((side) => side.id === id);
  }

  sideOf(role: string): string | undefined {
    return this.rulebook.roles.find(({ id }) => id === role)?.side;
  }

  job(id: string): Job | undefined {
    return this.jobs.find((job) => job.id === id);
  }

  /** What the book says that an order is good for. */
  purposeOf(act: string): Purpose | undefined {
    return this.purposes.get(act);
  }

  jobOf(role: string, side: string | null): string {
    if (!this.areComposed) return role;
    return side === this.rulebook.sides[0]?.id ? mainJob(this.abilitiesOf(role)) : (side ?? '');
  }

  /** The ids of the abilities that a role's name gives it, with `joat` and `backup` where it has those words. */
  abilitiesOf(role: string | null): readonly string[] {
    if (role === null || !this.areComposed) return [];
    const known = this.abilities.get(role);
    if (known) return known;
    const found: string[] = [];
    let rest = role;
    // The longest first, so that a Role Cop is no Cop.
    const named = [...(this.rulebook.abilities ?? []), ...OTHER_JOBS].sort((a, b) => b.name.length - a.name.length);
    for (const { id, name } of named) {
      if (rest.replaceAll(`${name} Enabler`, '').includes(name)) found.push(id === 'universal-backup' ? 'backup' : id);
      rest = rest.replaceAll(name, '');
    }
    this.abilities.set(role, found);
    return found;
  }
}

const JOBS_BY_RANK = Object.keys(TRADES);

export function mainJob(abilities: readonly string[]): string {
  return JOBS_BY_RANK.find((job) => abilities.includes(job)) ?? 'vanilla';
}
