import './setup.css';
import type { ReactElement } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import { rulesetOf } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { type DealtSetup, dealtSetup } from '../../../../src/simulation/trial.ts';
import { BalanceCard } from './BalanceCard.tsx';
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
  onChange: (value: SetupFile) => void;
};

export function SetupEditor({ rulebook, value, switchesBook, plotOpen, onChange }: SetupEditorProps): ReactElement {
  const { min, max } = rulebook.players;
  const players = Math.min(max, Math.max(min, value.players ?? USUAL_PLAYERS));
  return (
    <div className="stack stack-tight">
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
        usual={rulesetOf(rulebook.id).defaultRoles(players)}
        value={value.roles ?? null}
        onChange={(roles) => onChange({ ...value, roles })}
      />
      <BalanceCard
        rulebook={rulebook}
        draft={{ ...value, players }}
        setup={judged(value, players)}
        plotOpen={plotOpen}
        onChange={onChange}
      />
      <Sharing setup={{ ...value, players }} onlyFor={switchesBook ? undefined : rulebook.id} onLoad={onChange} />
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
