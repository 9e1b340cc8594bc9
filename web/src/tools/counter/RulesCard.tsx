import type { ReactElement } from 'react';
import type { ThreadPlayer } from '../../../../src/forums/count/types.ts';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { Card } from '../../ui/Card.tsx';
import { Choices, Select, Switch, TextField } from '../../ui/Field.tsx';
import type { ChoiceProps } from './choices.ts';

type RulesCardProps = ChoiceProps & { players: readonly ThreadPlayer[]; thread: ForumThread | undefined };

const RULES = [
  { id: 'open', label: 'Most forums', hint: 'A bold “vote Rue” or a vote tag. The latest counts.' },
  { id: 'classic', label: 'Classic', hint: 'A bold “Vote: Rue”, with an Unvote before a change.' },
  { id: 'deathmatch', label: 'Deathmatch', hint: '“Wren votes for Rue for Team Loser”, and for Team Leader.' },
] as const;

export function RulesCard({ choices, players, thread, onChange }: RulesCardProps): ReactElement {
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
