import type { Verification } from '../../protocol/verification.ts';
import { rulesets } from '../../rulesets/registry.ts';
import { quoted } from '../difference.ts';
import { type Reading, readArchive } from '../parse.ts';
import { archiveSummary } from '../summary.ts';
import { checkChain } from './chain.ts';
import { checkDice } from './dice.ts';
import { Findings } from './findings.ts';
import { checkPosts } from './posts.ts';
import { checkRules } from './rules.ts';

/**
 * Checks a finished game's archive, given as bytes, text or parsed JSON. Throws a Refusal for what is not an archive;
 * one that is damaged or altered gives `verified: false`.
 */
export function verifyArchive(source: unknown): Verification {
  return verifyReading(readArchive(source));
}

export function verifyReading(reading: Reading): Verification {
  if ('damage' in reading) {
    const chain = new Findings().fault(`The archive is damaged. ${reading.damage}`);
    const unread = new Findings().fault('Not checked, as the archive cannot be read.');
    return verdict({ chain, dice: unread, rules: unread, posts: unread }, null);
  }
  const { archive } = reading;
  const ruleset = rulesets.find(({ book }) => book.id === archive.setup.rules);
  const rules = ruleset
    ? checkRules(archive, ruleset)
    : new Findings().fault(`Not checked, as this Deathpost has no rulebook ${quoted(archive.setup.rules)}.`);
  const posts = checkPosts(archive, ruleset?.grammar);
  return verdict({ chain: checkChain(archive), dice: checkDice(archive), rules, posts }, archiveSummary(archive));
}

function verdict(all: Record<keyof Verification['checks'], Findings>, game: Verification['game']): Verification {
  return {
    verified: Object.values(all).every(({ check }) => check.passed),
    checks: { chain: all.chain.check, dice: all.dice.check, rules: all.rules.check, posts: all.posts.check },
    remarks: Object.values(all).flatMap(({ remarks }) => remarks),
    game,
  };
}
