import { completeSetup } from '../../engine/setup.ts';
import { undealt } from '../../engine/state.ts';
import type { Ballot } from '../../protocol/ballot.ts';
import type { Phrase } from '../../protocol/declaration.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { TEAM_LEADER } from '../../rulesets/deathmatch/ballots.ts';
import { rulesetOf } from '../../rulesets/registry.ts';
import type { CountOptions } from './types.ts';

export type CountRules = {
  grammar: readonly Phrase[];
  ballots: readonly Ballot[];
  needsBold: boolean;
  /** No book binds the host: a colour or a command sign marks a vote, and what their own count allows stands. */
  followsHost: boolean;
};

const OPEN: CountRules = {
  needsBold: true,
  followsHost: true,
  grammar: [
    { form: 'labelled', act: 'lynch', labels: ['vote'], nobody: [] },
    { form: 'keyword', act: 'lynch', words: ['unvote'], choice: 'withdraw', loose: true },
    { form: 'keyword', act: 'lynch', words: ['no vote'], choice: 'withdraw', loose: false },
  ],
  ballots: [
    {
      id: 'lynch',
      label: 'Votes',
      eliminates: true,
      words: { vote: '[b]Vote: {target}[/b]' },
      needsBold: true,
      needsUnvote: false,
      nobodyCanWin: true,
      majorityEnds: false,
      byPm: 'ignored',
      selfIsNull: false,
      nullFor: [],
      doubled: [],
    },
  ],
};

/** A book's grammar, and the ballots of its voting phase under the default options. */
export function rulesOf(rules: CountOptions['rules'], leader: SeatId | null): CountRules {
  if (rules === 'open') return OPEN;
  const ruleset = rulesetOf(rules);
  const state = { ...undealt, setup: completeSetup(ruleset, {}), offices: { [TEAM_LEADER]: leader } };
  const ballots =
    Object.values(ruleset.phases)
      .map((phase) => phase.ballots(state))
      .find(({ length }) => length > 0) ?? [];
  return {
    grammar: ruleset.grammar,
    ballots,
    needsBold: ballots.every(({ needsBold }) => needsBold),
    followsHost: false,
  };
}
