import type { Ruleset } from '../engine/turn.ts';
import { Refusal } from '../protocol/refusal.ts';
import { listed } from '../protocol/wording.ts';
import { classic } from './classic/index.ts';
import { deathmatch } from './deathmatch/index.ts';

export const rulesets: readonly Ruleset[] = [classic, deathmatch];

export function rulesetOf(id: string): Ruleset {
  const ruleset = rulesets.find(({ book }) => book.id === id.trim().toLowerCase());
  if (ruleset) return ruleset;
  const known = listed(
    rulesets.map(({ book }) => book.id),
    'or',
  );
  throw new Refusal('invalid', `There is no rulebook "${id}". Choose ${known}.`);
}
