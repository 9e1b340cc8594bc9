import { type ReactElement, useState } from 'react';
import { completeSetup } from '../../../../../src/engine/setup.ts';
import { checkTheme } from '../../../../../src/engine/theme-check.ts';
import { Refusal } from '../../../../../src/protocol/refusal.ts';
import type { Rulebook } from '../../../../../src/protocol/rulebook.ts';
import type { LynchWords, Theme } from '../../../../../src/protocol/theme.ts';
import { listed } from '../../../../../src/protocol/wording.ts';
import { rulesetFor, rulesetOf } from '../../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../../src/simulation/setup-file.ts';
import { Button } from '../../../ui/Button.tsx';
import { Fold } from '../../../ui/Card.tsx';
import { Callout } from '../../../ui/States.tsx';
import { orRefusal } from '../roles/list.ts';
import { pruned } from './draft.ts';
import { NameField } from './fields.tsx';
import { RoleWording } from './RoleWording.tsx';
import { StoryFields } from './StoryFields.tsx';
import { ThemePreview } from './ThemePreview.tsx';

type ThemeFoldProps = { value: SetupFile; players: number; onChange: (theme: Theme | undefined) => void };

/** The book with this setup's roles in their own words, and what is wrong with the theme if the rest is sound. */
function examine(value: SetupFile): { book: Rulebook; fault?: string } {
  const ruleset = rulesetOf(value.rules);
  const plain = orRefusal(() => completeSetup(ruleset, { ...value, theme: undefined }));
  if (plain instanceof Refusal) return { book: { ...ruleset.book, roles: [] } };
  const outcome = orRefusal(() => checkTheme(ruleset, completeSetup(ruleset, value)));
  return { book: rulesetFor(plain).book, ...(outcome instanceof Refusal && { fault: outcome.message }) };
}

export function ThemeFold({ value, players, onChange }: ThemeFoldProps): ReactElement {
  const [previewing, setPreviewing] = useState(false);
  const { theme = {} } = value;
  const { lynchWords = {}, roleId } = rulesetOf(value.rules);
  const { book, fault } = examine(value);
  const change = (changed: Theme): void => onChange(pruned({ ...theme, ...changed }));
  const setLynch = (changed: LynchWords): void => change({ lynch: { ...theme.lynch, ...changed } });
  // A file may name a role in any of the ways that a list can.
  const keys = Object.keys(theme.roles ?? {});
  const keyOf = (id: string): string => keys.find((key) => key === id || orRefusal(() => roleId?.(key)) === id) ?? id;
  const leftOver = book.roles.length > 0 ? keys.filter((key) => !book.roles.some(({ id }) => keyOf(id) === key)) : [];
  const sides = book.sides.filter(
    ({ id }, place) =>
      place < 2 || theme.sides?.[id] || theme.endings?.[id] || book.roles.some(({ side }) => side === id),
  );
  return (
    <Fold title="Theme" hint={fault ?? (value.theme ? 'In your own words' : 'Your own names, cards and stories')}>
      <p className="muted small">
        A theme changes words, and no rule. What you leave empty stays as the book has it.
        {value.closed && ' Players see a role’s wording only once they have met the role.'}
      </p>
      <div className="columns">
        <NameField
          label="Narrator"
          placeholder={book.organizer}
          value={theme.narrator}
          onChange={(narrator) => change({ narrator })}
        />
        {sides.map(({ id, name }) => (
          <NameField
            key={id}
            label={`Side: ${name}`}
            placeholder={name}
            value={theme.sides?.[id]}
            onChange={(own) => change({ sides: { ...theme.sides, [id]: own } })}
          />
        ))}
      </div>
      <div className="columns">
        <NameField
          label="The word for voting out"
          hint="Such as “maroon”. It works in votes."
          placeholder={lynchWords.verb}
          value={theme.lynch?.verb}
          onChange={(verb) => setLynch({ verb })}
        />
        <NameField
          label="Its past tense"
          hint="“Ann was marooned.”"
          value={theme.lynch?.past}
          onChange={(past) => setLynch({ past })}
        />
        <NameField
          label={lynchWords.verb ? 'Its noun' : `In place of “${lynchWords.noun}”`}
          hint={lynchWords.verb ? '“No marooning today.”' : '“Ann was the Castaway.”'}
          value={theme.lynch?.noun}
          onChange={(noun) => setLynch({ noun })}
        />
      </div>
      <div className="stack stack-tight">
        {book.roles.map((role) => (
          <RoleWording
            key={role.id}
            role={role}
            value={theme.roles?.[keyOf(role.id)] ?? {}}
            isClosed={value.closed === true}
            onChange={(wording) => change({ roles: { ...theme.roles, [keyOf(role.id)]: wording } })}
          />
        ))}
      </div>
      {leftOver.length > 0 && (
        <div className="row">
          <p className="muted small">Not in the setup, and so not used: {listed(leftOver)}.</p>
          <Button
            small
            onClick={() =>
              change({ roles: { ...theme.roles, ...Object.fromEntries(leftOver.map((key) => [key, {}])) } })
            }
          >
            Drop their wording
          </Button>
        </div>
      )}
      <StoryFields sides={sides} theme={theme} change={change} />
      {fault && <Callout tone="warn">{fault}</Callout>}
      <div className="row">
        <Button icon="eye" aria-haspopup="dialog" onClick={() => setPreviewing(true)}>
          Preview the theme
        </Button>
      </div>
      {previewing && <ThemePreview draft={value} players={players} onClose={() => setPreviewing(false)} />}
    </Fold>
  );
}
