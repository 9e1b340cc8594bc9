import { type ReactElement, useState } from 'react';
import { Refusal } from '../../../../../src/protocol/refusal.ts';
import { ABILITIES } from '../../../../../src/rulesets/standard/roles/abilities.ts';
import type { Held } from '../../../../../src/rulesets/standard/roles/ability.ts';
import { roleNamed } from '../../../../../src/rulesets/standard/roles/cards.ts';
import { GROUP, groupOf, MODIFIERS, modifierName } from '../../../../../src/rulesets/standard/roles/modifiers.ts';
import { MOST_ABILITIES, nameOfRole } from '../../../../../src/rulesets/standard/roles/read-role.ts';
import { MOST_PLAYERS } from '../../../../../src/rulesets/standard/roles/role-list.ts';
import { SIDES } from '../../../../../src/rulesets/standard/roles/sides.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Problem } from '../../../ui/States.tsx';
import { orRefusal } from './list.ts';
import { RoleCardView } from './Understood.tsx';

const NUMBERS = [1, 2, 3, 4, 5];
const GROUPS = [...'ABCDEF'];
const BY_NAME = ABILITIES.toSorted((a, b) => a.name.localeCompare(b.name));

type ComposeSheetProps = { onAdd: (line: string) => void; onClose: () => void };

export function SideField({ value, onChange }: { value: string; onChange: (side: string) => void }): ReactElement {
  return (
    <Select label="Side" value={value} onChange={onChange}>
      {SIDES.map(({ id, prefix }) => (
        <option key={id} value={id}>
          {prefix}
        </option>
      ))}
    </Select>
  );
}

export function ComposeSheet({ onAdd, onClose }: ComposeSheetProps): ReactElement {
  const [side, setSide] = useState('town');
  const [held, setHeld] = useState<Held[]>([]);
  const [count, setCount] = useState(1);
  const role = orRefusal(() => roleNamed(nameOfRole({ side, held })));
  const others = BY_NAME.filter((ability) => !held.some((each) => each.ability === ability));
  const add = (id: string): void =>
    setHeld([...held, ...others.filter((ability) => ability.id === id).map((ability) => ({ ability, modifiers: [] }))]);
  return (
    <Sheet title="Compose a role" onClose={onClose}>
      <div className="setup-length">
        <SideField value={side} onChange={setSide} />
        <NumberField label="How many" min={1} max={MOST_PLAYERS} value={count} onChange={(to) => setCount(to ?? 1)} />
      </div>
      {held.map((each, place) => (
        <AbilityFields
          key={each.ability.id}
          held={each}
          onChange={(modifiers) => setHeld(held.with(place, { ...each, modifiers }))}
          onRemove={() => setHeld(held.toSpliced(place, 1))}
        />
      ))}
      {held.length < MOST_ABILITIES && (
        <Select label="Add an ability" value="" onChange={add}>
          <option value="">Choose one…</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {role instanceof Refusal ? (
        <Problem error={role} />
      ) : (
        <>
          <RoleCardView role={role} count={count} />
          <Button variant="primary" icon="plus" onClick={() => onAdd(`${count}x ${role.name}`)}>
            Add it to the list
          </Button>
        </>
      )}
    </Sheet>
  );
}

type AbilityFieldsProps = { held: Held; onChange: (modifiers: string[]) => void; onRemove: () => void };

function AbilityFields({ held, onChange, onRemove }: AbilityFieldsProps): ReactElement {
  const { ability, modifiers } = held;
  const chosen = modifiers.filter((id) => !id.startsWith(GROUP));
  const offered = MODIFIERS.filter(({ bindsTo }) => bindsTo(ability))
    .flatMap(({ id }) => (id.includes('#') ? NUMBERS.map((number) => id.replace('#', String(number))) : [id]))
    .filter((id) => !chosen.includes(id));
  return (
    <div className="stack stack-tight role-ability">
      <div className="row row-apart">
        <strong>{ability.name}</strong>
        <IconButton icon="trash" label={`Remove ${ability.name}`} onClick={onRemove} />
      </div>
      {chosen.length > 0 && (
        <div className="row">
          {chosen.map((id) => (
            <Button
              key={id}
              small
              icon="close"
              aria-label={`Remove ${modifierName(id)}`}
              onClick={() => onChange(modifiers.filter((other) => other !== id))}
            >
              {modifierName(id)}
            </Button>
          ))}
        </div>
      )}
      <Select
        label={`A modifier for ${ability.name}`}
        hideLabel
        value=""
        onChange={(id) => onChange([...modifiers, id])}
      >
        <option value="">Add a modifier…</option>
        {offered.map((id) => (
          <option key={id} value={id}>
            {modifierName(id)}
          </option>
        ))}
      </Select>
      {ability.room && (
        <Select
          label={`${ability.name} group`}
          hint="Each group has a room of its own."
          value={groupOf(held) || 'A'}
          onChange={(letter) => onChange(letter === 'A' ? chosen : [...chosen, GROUP + letter.toLowerCase()])}
        >
          {GROUPS.map((letter) => (
            <option key={letter}>{letter}</option>
          ))}
        </Select>
      )}
    </div>
  );
}
