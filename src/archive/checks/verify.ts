import { composedFor } from '../../engine/composing.ts';
import type { Ruleset } from '../../engine/turn.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Setup } from '../../protocol/setup.ts';
import type { Verification } from '../../protocol/verification.ts';
import { printable } from '../../protocol/wording.ts';
import { rulesets } from '../../rulesets/registry.ts';
import { quoted } from '../difference.ts';
import { type Reading, readArchive } from '../parse.ts';
import { archiveSummary } from '../summary.ts';
import { checkChain } from './chain.ts';
import { checkDice } from './dice.ts';
import { Findings } from './findings.ts';
import { checkPosts } from './posts.ts';
import { checkRules } from './rules.ts';

const LONGEST_GIST = 400;
const UNKNOWN_RULES =
  'This file cannot be fully checked here: its game was played by a rulebook that this Deathpost lacks.';

/**
 * Checks a finished game's archive, given as bytes, text or parsed JSON. Throws a Refusal for what is not an archive;
 * one that is damaged or altered gives `verified: false`.
 */
export function verifyArchive(source: unknown): Verification {
  return verifyReading(readArchive(source));
}

export function verifyReading(reading: Reading): Verification {
  if ('damage' in reading) {
    const chain = new Findings().fault(
      `The archive is damaged. ${reading.damage}`,
      'a part of it is missing, added or damaged',
    );
    const unread = new Findings().fault('Not checked, as the archive cannot be read.', null);
    return verdict({ chain, dice: unread, rules: unread, posts: unread }, null, altered([chain]));
  }
  const { archive } = reading;
  const ruleset = rulesetPlayed(archive.setup);
  const rules = ruleset
    ? checkRules(archive, ruleset)
    : new Findings().fault(
        `Not checked, as this Deathpost has no rulebook ${quoted(archive.setup.rules)} with these roles.`,
        null,
      );
  const posts = checkPosts(archive, ruleset?.grammar);
  const [chain, dice] = [checkChain(archive), checkDice(archive)];
  const summary = altered([dice, posts, rules, chain]) ?? (ruleset ? undefined : UNKNOWN_RULES);
  return verdict({ chain, dice, rules, posts }, archiveSummary(archive), summary);
}

function rulesetPlayed(setup: Setup): Ruleset | undefined {
  const ruleset = rulesets.find(({ book }) => book.id === setup.rules);
  try {
    return ruleset && composedFor(ruleset, setup);
  } catch (fault) {
    if (fault instanceof Refusal) return undefined;
    throw fault;
  }
}

/** The earliest fault is the alteration, and the rest follow from it. Of two at one entry, the earlier check's leads. */
function altered(checks: readonly Findings[]): string | undefined {
  const [first] = checks.flatMap(({ gist }) => gist ?? []).sort((a, b) => a.entry - b.entry);
  return first && `This file was altered: ${printable(first.text).slice(0, LONGEST_GIST)}.`;
}

function verdict(
  all: Record<keyof Verification['checks'], Findings>,
  game: Verification['game'],
  summary?: string,
): Verification {
  return {
    verified: Object.values(all).every(({ check }) => check.passed),
    ...(summary && { summary }),
    checks: { chain: all.chain.check, dice: all.dice.check, rules: all.rules.check, posts: all.posts.check },
    remarks: Object.values(all).flatMap(({ remarks }) => remarks),
    game,
  };
}
