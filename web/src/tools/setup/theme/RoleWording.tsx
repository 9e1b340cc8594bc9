import type { ReactElement } from 'react';
import type { RoleCard } from '../../../../../src/protocol/rulebook.ts';
import type { ThemedRole } from '../../../../../src/protocol/theme.ts';
import { Fold } from '../../../ui/Card.tsx';
import { NameField, PassageField } from './fields.tsx';

type RoleWordingProps = {
  role: RoleCard;
  value: ThemedRole;
  isClosed: boolean;
  onChange: (value: ThemedRole) => void;
};

export function RoleWording({ role, value, isClosed, onChange }: RoleWordingProps): ReactElement {
  const { name, flavour, claim } = value;
  const setClaim = (changed: ThemedRole['claim']): void => onChange({ ...value, claim: { ...claim, ...changed } });
  return (
    <Fold title={role.name} hint={[name, claim && 'has a safe claim'].filter(Boolean).join(' · ')}>
      <NameField
        label="Its name"
        placeholder={role.name}
        value={name}
        onChange={(own) => onChange({ ...value, name: own })}
      />
      <PassageField
        label="Its flavour"
        hint="The top of the card. What the role really does always follows it."
        value={flavour}
        onChange={(own) => onChange({ ...value, flavour: own })}
      />
      {(isClosed || claim) && (
        <>
          <div className="columns">
            <NameField
              label="Safe claim: the role"
              hint="Its holder also gets this role’s card, to lie with."
              placeholder="Such as Town Doctor"
              most={200}
              value={claim?.role ?? ''}
              onChange={(claimed) => setClaim({ role: claimed })}
            />
            <NameField label="Safe claim: its name" value={claim?.name} onChange={(own) => setClaim({ name: own })} />
          </div>
          <PassageField
            label="Safe claim: its flavour"
            value={claim?.flavour}
            onChange={(own) => setClaim({ flavour: own })}
          />
        </>
      )}
    </Fold>
  );
}
