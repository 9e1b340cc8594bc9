import './setup.css';
import type { ReactElement } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import { rulesetOf } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { type DealtSetup, dealtSetup } from '../../../../src/simulation/trial.ts';
import { BalanceCard, type Size } from './BalanceCard.tsx';
import { OptionsFold } from './OptionsFold.tsx';
import { PhasesFold } from './PhasesFold.tsx';
import { RolesFold } from './RolesFold.tsx';
import { Sharing } from './Sharing.tsx';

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
export function sizeOf({ players: { max } }: Rulebook, { players = USUAL_PLAYERS }: SetupFile): number {
  return Math.min(max, players);
}

export function SetupEditor(props: SetupEditorProps): ReactElement {
  const { rulebook, value, switchesBook, plotOpen, size, onChange } = props;
  const players = sizeOf(rulebook, value);
  return (
    <div className="stack stack-tight">
      {/* Enter in a field presses its form's first submit button, and should not create a game. */}
      <button type="submit" disabled hidden />
      <PhasesFold
        phases={rulebook.phases}
        value={value.minutes ?? {}}
        onChange={(minutes) => onChange({ ...value, minutes })}
      />
      <OptionsFold
        specs={rulebook.options}
        value={value.options ?? {}}
        onChange={(options) => onChange({ ...value, options })}
      />
      <RolesFold
        rulebook={rulebook}
        usual={rulesetOf(rulebook.id).defaultRoles(Math.max(rulebook.players.min, players))}
        value={value.roles ?? null}
        onChange={(roles) => onChange({ ...value, roles })}
      />
      <BalanceCard
        rulebook={rulebook}
        draft={value}
        players={players}
        size={size}
        setup={judged(value, players)}
        plotOpen={plotOpen}
        onChange={onChange}
      />
      <Sharing
        setup={{ ...value, players: size ? value.players && players : players }}
        onlyFor={switchesBook ? undefined : rulebook.id}
        onLoad={onChange}
      />
    </div>
  );
}

function judged(draft: SetupFile, players: number): DealtSetup | Refusal {
  try {
    return dealtSetup(draft, draft.roles ? undefined : players);
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
}
