import type { ReactElement } from 'react';
import type { RoleCard, Rulebook } from '../../../../src/protocol/rulebook.ts';
import type { RoleCounts } from '../../../../src/protocol/setup.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { MOST_OF_A_ROLE } from '../../../../src/simulation/setup-file.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Switch } from '../../ui/Field.tsx';
import { NumberField } from '../../ui/NumberField.tsx';

type RolesFoldProps = {
  rulebook: Rulebook;
  /** Where counts of one's own start from. */
  usual: RoleCounts;
  value: RoleCounts | null;
  onChange: (value: RoleCounts | null) => void;
};

export function RolesFold({ rulebook, usual, value, onChange }: RolesFoldProps): ReactElement {
  const { min, max } = rulebook.players;
  const hint = value ? `Your own, for ${counted(seatsOf(value, rulebook.roles), 'player')}` : 'The book’s counts';
  return (
    <Fold title="Roles" hint={hint}>
      <Switch
        label="Choose the roles myself"
        hint={`Otherwise the deal takes the book’s counts for however many sign up, from ${min} to ${max}.`}
        checked={value !== null}
        onChange={(own) => onChange(own ? usual : null)}
      />
      {value && (
        <div className="columns">
          {rulebook.sides.map((side) => (
            <Side
              key={side.id}
              name={side.name}
              roles={rulebook.roles.filter((role) => role.side === side.id)}
              value={value}
              onChange={onChange}
            />
          ))}
        </div>
      )}
    </Fold>
  );
}

type SideProps = { name: string; roles: RoleCard[]; value: RoleCounts; onChange: (value: RoleCounts) => void };

function Side({ name, roles, value, onChange }: SideProps): ReactElement {
  return (
    <fieldset>
      <legend className="kicker">
        {name}: {seatsOf(value, roles)}
      </legend>
      {roles.map((role) => {
        const count = value[role.id] ?? 0;
        const set = (to: number | null): void =>
          onChange({ ...value, [role.id]: Math.min(MOST_OF_A_ROLE, Math.max(0, to ?? 0)) });
        return (
          <div key={role.id} className="setup-role">
            <span>{role.name}</span>
            <IconButton icon="minus" label={`One ${role.name} fewer`} onClick={() => set(count - 1)} />
            <NumberField label={role.name} hideLabel min={0} max={MOST_OF_A_ROLE} value={count} onChange={set} />
            <IconButton icon="plus" label={`One ${role.name} more`} onClick={() => set(count + 1)} />
          </div>
        );
      })}
    </fieldset>
  );
}

function seatsOf(counts: RoleCounts, roles: RoleCard[]): number {
  return roles.reduce((seats, role) => seats + (counts[role.id] ?? 0), 0);
}
