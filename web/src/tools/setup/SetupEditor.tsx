import './setup.css';
import type { ReactElement } from 'react';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import type { SetupDraft } from '../../../../src/protocol/setup.ts';
import { OptionsFold } from './OptionsFold.tsx';
import { PhasesFold } from './PhasesFold.tsx';
import { RolesFold } from './RolesFold.tsx';

type SetupEditorProps = { rulebook: Rulebook; value: SetupDraft; onChange: (value: SetupDraft) => void };

export function SetupEditor({ rulebook, value, onChange }: SetupEditorProps): ReactElement {
  return (
    <div className="stack stack-tight">
      <PhasesFold
        phases={rulebook.phases}
        value={value.minutes ?? {}}
        onChange={(minutes) => onChange({ ...value, minutes })}
      />
      <RolesFold rulebook={rulebook} value={value.roles ?? null} onChange={(roles) => onChange({ ...value, roles })} />
      <OptionsFold
        specs={rulebook.options}
        value={value.options ?? {}}
        onChange={(options) => onChange({ ...value, options })}
      />
    </div>
  );
}
