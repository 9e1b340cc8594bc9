import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import './setup.css';
import type { ReactElement } from 'react';
import { checkSetup, completeSetup } from '../../../../src/engine/setup.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import { seatsIn } from '../../../../src/protocol/seats.ts';
import { rulesetOf } from '../../../../src/rulesets/registry.ts';
import { presetOf } from '../../../../src/rulesets/standard/setups.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { dealtSetup } from '../../../../src/simulation/trial.ts';
import { Callout } from '../../ui/States.tsx';
import { BalanceCard, type Size } from './BalanceCard.tsx';
import { OptionsFold } from './OptionsFold.tsx';
import { PhasesFold } from './PhasesFold.tsx';
import { RolesFold } from './RolesFold.tsx';
import { optionsOf, orRefusal, spelledOut, withLoaded } from './roles/list.ts';
import { RolesCard } from './roles/RolesCard.tsx';
import { Sharing } from './Sharing.tsx';
import { ThemeFold } from './theme/ThemeFold.tsx';

const USUAL_PLAYERS = 13;

type SetupEditorProps = {
  rulebook: Rulebook;
  value: SetupFile;
  /** Whether a loaded file may be for another rulebook, which `onChange` must then switch to. */
  switchesBook?: boolean;
  plotOpen?: boolean;
  /** What `players` is here, if more than a size to try: a game's cap, or the number already seated. */
  size?: Size;
  onChange: (value: SetupFile) => void;
};

/** The size to rate. No game seats more than its book allows, whatever its cap. */
export function sizeOf(book: Rulebook, { players = USUAL_PLAYERS, preset }: SetupFile): number {
  const { min, max } = preset === undefined ? { ...book.players, min: 0 } : presetOf(preset).players;
  return Math.max(min, Math.min(max, players));
}

export function SetupEditor(props: SetupEditorProps): ReactElement {
  const { value, switchesBook, plotOpen, size } = props;
  const [beforeFile, setBeforeFile] = useState<SetupFile | null>(null);
  const { book, defaultRoles } = rulesetOf(props.rulebook.id);
  // A game's own book has only the roles and sizes of its setup.
  const rulebook = book.modifiers ? book : props.rulebook;
  const draft = spelledOut(value);
  const players = seatsIn(draft) || sizeOf(rulebook, value);
  const fault = rulebook.modifiers ? faultIn({ ...draft, theme: undefined }) : null;
  function onChange(edited: SetupFile): void {
    setBeforeFile(null);
    props.onChange(edited);
  }

  function load(loaded: SetupFile): void {
    setBeforeFile(value);
    props.onChange(withLoaded(value, loaded));
  }

  if ('seats' in value) return <Callout icon="lock">This setup is closed. Only a sighted host can change it.</Callout>;
  return (
    <div className="stack stack-tight">
      {/* Enter in a field presses its form's first submit button, and should not create a game. */}
      <button type="submit" disabled hidden />
      {rulebook.modifiers && <RolesCard value={value} players={players} fault={fault} onChange={onChange} />}
      <PhasesFold
        paces={rulebook.paces}
        phases={rulebook.phases}
        value={value.minutes ?? {}}
        onChange={(minutes) => onChange({ ...value, minutes })}
      />
      <OptionsFold
        specs={rulebook.options}
        value={optionsOf(value)}
        onChange={(options) => onChange({ ...value, options })}
      />
      {!rulebook.modifiers && (
        <RolesFold
          rulebook={rulebook}
          usual={defaultRoles(Math.max(rulebook.players.min, sizeOf(rulebook, value)))}
          value={value.roles ?? null}
          onChange={(roles) => onChange({ ...value, roles })}
        />
      )}
      <ThemeFold value={value} players={players} onChange={(theme) => onChange({ ...value, theme })} />
      {!fault && (
        <BalanceCard
          rulebook={rulebook}
          draft={draft}
          players={players}
          size={size}
          setup={orRefusal(() => dealtSetup({ ...draft, theme: undefined }, seatsIn(draft) ?? players))}
          plotOpen={plotOpen}
          onChange={onChange}
        />
      )}
      <Sharing
        setup={{ ...value, players: size ? value.players && players : players }}
        onlyFor={switchesBook ? undefined : rulebook.id}
        onLoad={load}
      />
      {beforeFile && (
        <div className="row">
          <p className="muted small">The file has replaced the setup that was here.</p>
          <Button small icon="refresh" onClick={() => onChange(beforeFile)}>
            Bring that back
          </Button>
        </div>
      )}
    </div>
  );
}

function faultIn(draft: SetupFile): Refusal | null {
  const ruleset = rulesetOf(draft.rules);
  const outcome = orRefusal(() => checkSetup(ruleset, completeSetup(ruleset, draft)));
  return outcome instanceof Refusal ? outcome : null;
}
