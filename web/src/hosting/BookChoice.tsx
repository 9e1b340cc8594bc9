import type { ReactElement } from 'react';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { whoItSuits } from '../api/rulebooks.ts';
import { Choices } from '../ui/Field.tsx';

type BookChoiceProps = { books: readonly Rulebook[]; value: string; onChange: (rules: string) => void };

export function BookChoice({ books, value, onChange }: BookChoiceProps): ReactElement {
  return (
    <Choices
      label="Rulebook"
      choices={books.map(({ id, name, blurb, players }) => ({
        id,
        label: name,
        hint: (
          <>
            <strong>{whoItSuits(id)}</strong> {blurb} For {players.min} to {players.max} players.
          </>
        ),
      }))}
      value={value}
      onChange={onChange}
    />
  );
}
