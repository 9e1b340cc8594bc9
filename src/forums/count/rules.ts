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
  /** Words that are no vote under these rules but may be meant as one, and the reason that a doubt gives for them. */
  near: { grammar: readonly Phrase[]; reason: string };
};

const NEAR_LABEL: CountRules['near'] = {
  grammar: [
    { form: 'keyword', act: '', words: ['no lynch'], choice: 'nobody', loose: false },
    {
      form: 'labelled',
      act: '',
      labels: ['lynch', 'eliminate', 'hammer', 'voting', 'revote', 'voet', 'vtoe', 'ovte', 'vot', 'vte', 'vore'],
      nobody: [],
    },
  ],
  reason: 'It may be meant as a vote, but does not say "vote".',
};

const NEAR_SENTENCE: CountRules['near'] = {
  grammar: [
    { form: 'labelled', act: '', labels: ['vote'], nobody: [] },
    {
      form: 'sentence',
      act: '',
      patterns: ['{author} votes for {target}', '{author} votes {target}', 'I vote for {target}', 'I vote {target}'],
    },
  ],
  reason: 'It does not have the form "A votes for B for Team Leader", or "for Team Loser".',
};

const NOBODY = ['no lynch', 'nl', 'nobody', 'no one', 'no elimination', 'no elim', 'no kill', 'sleep', 'skip'];

const OPEN: CountRules = {
  grammar: [
    { form: 'labelled', act: 'lynch', labels: ['vote'], nobody: NOBODY },
    { form: 'keyword', act: 'lynch', words: ['unvote'], choice: 'withdraw', loose: true },
    { form: 'keyword', act: 'lynch', words: ['no vote'], choice: 'withdraw', loose: false },
  ],
  near: NEAR_LABEL,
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
  const ballots = Object.values(ruleset.phases).map((phase) => phase.ballots(state));
  return {
    grammar: ruleset.grammar,
    ballots: ballots.find(({ length }) => length > 0) ?? [],
    near: rules === 'classic' ? NEAR_LABEL : NEAR_SENTENCE,
  };
}
