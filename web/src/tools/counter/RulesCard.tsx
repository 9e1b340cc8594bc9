import type { ReactElement } from 'react';
import type { DayStart } from '../../../../src/forums/count/days.ts';
import type { ThreadPlayer } from '../../../../src/forums/count/types.ts';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Choices, Select, Switch, TextField } from '../../ui/Field.tsx';
import type { ChoiceProps } from './choices.ts';

type RulesCardProps = ChoiceProps & {
  players: readonly ThreadPlayer[];
  thread: ForumThread | undefined;
  days: readonly DayStart[];
};

const RULES = [
  {
    id: 'open',
    label: 'Most forums',
    hint: 'A bold or coloured “vote Rue”, a vote tag, ##vote or /vote. The latest counts.',
  },
  { id: 'classic', label: 'Classic', hint: 'A bold “Vote: Rue”, with an Unvote before a change.' },
  { id: 'deathmatch', label: 'Deathmatch', hint: '“Wren votes for Rue for Team Loser”, and for Team Leader.' },
] as const;

export function RulesCard({ choices, players, thread, days, onChange }: RulesCardProps): ReactElement {
  return (
    <Card title="Rules">
      <Choices
        label="How votes are cast"
        choices={RULES}
        value={choices.rules}
        onChange={(rules) => onChange({ rules })}
      />
      {choices.rules === 'deathmatch' && (
        <Select
          label="Sitting Team Leader"
          hint="Their vote weighs two."
          value={choices.teamLeader}
          onChange={(teamLeader) => onChange({ teamLeader })}
        >
          <option value="">Nobody</option>
          {players.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {choices.rules !== 'deathmatch' && (
        <Switch
          label="Votes need no bold"
          hint="A plain “vote Rue” counts where it stands as a vote, and not as talk."
          checked={choices.plainVotes}
          onChange={(plainVotes) => onChange({ plainVotes })}
        />
      )}
      <TextField
        label="Other words for a vote"
        hint="With commas between them."
        placeholder="elim, VTL"
        autoCapitalize="none"
        value={choices.voteWords}
        onChange={(voteWords) => onChange({ voteWords })}
      />
      {days.length > 0 && (
        <fieldset>
          <legend className="field-label">Count one day</legend>
          <div className="counter-settling row">
            {days.map(({ label, post }, index) => (
              <Button
                key={post}
                small
                aria-pressed={choices.from === String(post)}
                onClick={() => onChange({ from: String(post), to: String(days[index + 1]?.post ?? '') })}
              >
                {label}, from #{post}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <div className="counter-range">
        <TextField
          label="From post"
          inputMode="numeric"
          placeholder={thread?.posts[0]?.number.toString() ?? 'First'}
          value={choices.from}
          onChange={(from) => onChange({ from })}
        />
        <TextField
          label="To post"
          inputMode="numeric"
          placeholder={thread?.posts.at(-1)?.number.toString() ?? 'Last'}
          value={choices.to}
          onChange={(to) => onChange({ to })}
        />
      </div>
      <Switch
        label="A majority ends the day"
        hint="Votes after the hammer are not counted."
        checked={choices.majority}
        onChange={(majority) => onChange({ majority })}
      />
    </Card>
  );
}
