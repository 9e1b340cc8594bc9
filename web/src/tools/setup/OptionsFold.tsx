import type { ReactElement } from 'react';
import type { OptionSpec } from '../../../../src/protocol/rulebook.ts';
import type { Options } from '../../../../src/protocol/setup.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Select, Switch } from '../../ui/Field.tsx';
import { NumberField } from '../../ui/NumberField.tsx';

type OptionsFoldProps = { specs: OptionSpec[]; value: Options; onChange: (value: Options) => void };

export function OptionsFold({ specs, value, onChange }: OptionsFoldProps): ReactElement {
  const changed = specs.filter((spec) => (value[spec.id] ?? spec.default) !== spec.default).length;
  return (
    <Fold title="House rules" hint={changed ? `${counted(changed, 'change')} to the book` : 'As the book has them'}>
      {specs.map((spec) => (
        <Option
          key={spec.id}
          spec={spec}
          value={value[spec.id] ?? spec.default}
          onChange={(chosen) => onChange({ ...value, [spec.id]: chosen })}
        />
      ))}
      <div className="row">
        <Button icon="refresh" disabled={changed === 0} onClick={() => onChange({})}>
          Back to the book
        </Button>
      </div>
    </Fold>
  );
}

type OptionProps = { spec: OptionSpec; value: Options[string]; onChange: (value: Options[string]) => void };

function Option({ spec, value, onChange }: OptionProps): ReactElement {
  switch (spec.type) {
    case 'switch':
      return <Switch label={spec.label} hint={spec.help} checked={value === true} onChange={onChange} />;
    case 'percent':
    case 'number':
      return (
        <NumberField
          label={spec.type === 'percent' ? `${spec.label} (%)` : spec.label}
          hint={spec.help}
          required
          min={spec.type === 'percent' ? 0 : spec.min}
          max={spec.type === 'percent' ? 100 : spec.max}
          value={Number(value)}
          onChange={(number) => number !== null && onChange(number)}
        />
      );
    case 'choice':
      return (
        <Select label={spec.label} hint={spec.help} value={String(value)} onChange={onChange}>
          {spec.choices.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </Select>
      );
  }
}
