import { rulesetOf } from '../../src/rulesets/registry.ts';

export const classicGrammar = rulesetOf('classic').grammar;
export const deathmatchGrammar = rulesetOf('deathmatch').grammar;
