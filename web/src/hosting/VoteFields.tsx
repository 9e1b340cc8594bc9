import type { ReactElement } from 'react';
import { Switch, TextField } from '../ui/Field.tsx';

/** How another forum's players vote, as its host typed it. */
export type TypedVoteSettings = { plainVotes: boolean; voteWords: string };

export function voteSettingsOf(typed: TypedVoteSettings): { plainVotes: boolean; voteWords: string[] } {
  return {
    plainVotes: typed.plainVotes,
    voteWords: typed.voteWords.split(/[,;]/).flatMap((word) => word.trim() || []),
  };
}

type VoteFieldsProps = { value: TypedVoteSettings; hint: string; onChange: (value: TypedVoteSettings) => void };

export function VoteFields({ value: { plainVotes, voteWords }, hint, onChange }: VoteFieldsProps): ReactElement {
  return (
    <>
      <Switch
        label="Votes need no bold"
        hint="A plain “Vote: Ann” counts where it stands on its own."
        checked={plainVotes}
        onChange={(checked) => onChange({ plainVotes: checked, voteWords })}
      />
      <TextField
        label="Other words for “vote”"
        hint={`With commas between them. ${hint}`}
        placeholder="Elim, VTL"
        value={voteWords}
        onChange={(typed) => onChange({ plainVotes, voteWords: typed })}
      />
    </>
  );
}
