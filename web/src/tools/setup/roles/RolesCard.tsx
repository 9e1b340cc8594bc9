import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { Refusal } from '../../../../../src/protocol/refusal.ts';
import { possibleRoles } from '../../../../../src/protocol/seats.ts';
import type { RoleCounts } from '../../../../../src/protocol/setup.ts';
import { PRESETS } from '../../../../../src/rulesets/standard/presets.ts';
import { writeSetupList } from '../../../../../src/rulesets/standard/roles/setup-list.ts';
import { presetOf, rolesIn } from '../../../../../src/rulesets/standard/setups.ts';
import type { SetupFile } from '../../../../../src/simulation/setup-file.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card, Fold } from '../../../ui/Card.tsx';
import { Choices, Select } from '../../../ui/Field.tsx';
import { Problem } from '../../../ui/States.tsx';
import { listOf, spelledOut, withList, withPreset } from './list.ts';
import { RoleListField } from './RoleListField.tsx';
import { Understood } from './Understood.tsx';

const AS_SETUPS = '5x VT\n2x Mafia Goon\n\nSetup 1: Town Cop, VT\nSetup 2: Town Doctor, Town Tracker';
const AS_GRID = '5x VT\n2x Mafia Goon\n\nGrid:\nTown Cop    | VT\nTown Doctor | Town Tracker';

type RolesCardProps = {
  value: SetupFile;
  /** The size at which to show a preset that follows the sign-ups. */
  players: number;
  fault: Refusal | null;
  onChange: (value: SetupFile) => void;
};

/** The roles of a book in which hosts compose them. */
export function RolesCard({ value, players, fault, onChange }: RolesCardProps): ReactElement {
  // So that a look at a preset does not cost the host their list.
  const [setAside, keep] = useState('');
  const list = listOf(value);
  const preset = value.preset !== undefined && list === '' ? presetOf(value.preset) : undefined;
  const possible = possibleRoles(spelledOut(value));
  const shown: RoleCounts[] = preset?.rolesFor ? [preset.rolesFor(players)] : possible;

  function choose(id: string): void {
    if (!preset) keep(list);
    onChange(id ? withPreset(value, id) : withList(withPreset(value, undefined), setAside));
  }

  return (
    <Card
      title="Roles"
      aside={
        <Link to="/roles" target="_blank">
          What each role does
        </Link>
      }
    >
      <Choices
        label="What the players know"
        choices={[
          possible.length > 1
            ? { id: 'open', label: 'Semi-open', hint: 'Every setup is public, but not which one the dice pick.' }
            : { id: 'open', label: 'Open', hint: 'The list of roles is public. Who has which is secret.' },
          { id: 'closed', label: 'Closed', hint: 'Only how many play, and the day’s rules. You cannot play yourself.' },
        ]}
        value={value.closed ? 'closed' : 'open'}
        onChange={(kind) => onChange({ ...value, closed: kind === 'closed' || undefined })}
      />
      <Select label="Start from" hint={preset?.text} value={preset?.id ?? ''} onChange={choose}>
        <option value="">My own list</option>
        {PRESETS.map(({ id, name, players: { min, max } }) => (
          <option key={id} value={id}>
            {name}, for {min === max ? min : `${min} to ${max}`}
          </option>
        ))}
      </Select>
      {preset ? (
        <>
          <Problem error={fault} />
          <div className="row">
            <Button small icon="pencil" onClick={() => onChange(withList(value, writeSetupList(shown)))}>
              Edit a copy
            </Button>
          </div>
          <Understood setups={shown} roles={rolesIn({ variants: shown })} />
        </>
      ) : (
        <>
          <RoleListField value={value} fault={fault} onChange={onChange} />
          <Fold title="Make it semi-open" hint="List several setups, and the dice pick one in secret">
            <p>Put a heading over each. Roles above the first heading are in every setup.</p>
            <pre className="role-example">{AS_SETUPS}</pre>
            <p>Or give a grid, of which each row and each column is one.</p>
            <pre className="role-example">{AS_GRID}</pre>
          </Fold>
        </>
      )}
    </Card>
  );
}
