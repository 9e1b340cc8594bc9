import { type ChangeEvent, type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import { classes } from './classes.ts';
import { tooLong, useLimit } from './limit.ts';

type Labelled = { label: ReactNode; hint?: ReactNode; hideLabel?: boolean };
type Wiring = { id: string; className: string; 'aria-describedby': string | undefined };

/** The element's own props, but `onChange` is given the value rather than the event. */
type FieldProps<Tag extends 'input' | 'textarea' | 'select'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange' | 'className'> & { onChange?: (value: string) => void };

function Field({
  label,
  hint,
  hideLabel,
  children,
}: Labelled & { children: (wiring: Wiring) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={classes('field-label', hideLabel && 'visually-hidden')}>
        {label}
      </label>
      {children({ id, className: 'input', 'aria-describedby': hint ? `${id}hint` : undefined })}
      <Hint id={`${id}hint`}>{hint}</Hint>
    </div>
  );
}

function Hint({ id, children }: { id: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <span id={id} className="field-hint">
      {children}
    </span>
  );
}

/** A browser cuts a paste at `maxLength` without a word, so a longer text is kept, and stops its form. */
function useLength<Element extends HTMLInputElement | HTMLTextAreaElement>(
  value: unknown,
  most: number | undefined,
  onChange: ((value: string) => void) | undefined,
) {
  const [typed, setTyped] = useState('');
  const fault = most === undefined ? null : tooLong(String(value ?? typed), most);
  const { hint, ...limited } = useLimit<Element>(fault);
  const follow = ({ target }: ChangeEvent<Element>): void => {
    setTyped(target.value);
    onChange?.(target.value);
  };
  const control = { ...(most !== undefined && limited), onChange: follow };
  return { fault: hint && <strong role="alert">{hint}</strong>, control };
}

export function TextField({ label, hint, hideLabel, maxLength, onChange, ...rest }: FieldProps<'input'>): ReactElement {
  const { fault, control } = useLength<HTMLInputElement>(rest.value, maxLength, onChange);
  return (
    <Field {...{ label, hideLabel }} hint={fault ?? hint}>
      {(wiring) => <input {...wiring} {...control} {...rest} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  hideLabel,
  maxLength,
  onChange,
  ...rest
}: FieldProps<'textarea'>): ReactElement {
  const { fault, control } = useLength<HTMLTextAreaElement>(rest.value, maxLength, onChange);
  return (
    <Field {...{ label, hideLabel }} hint={fault ?? hint}>
      {(wiring) => <textarea rows={4} {...wiring} {...control} {...rest} />}
    </Field>
  );
}

/** Its children are `<option>` elements. */
export function Select({ label, hint, hideLabel, onChange, ...rest }: FieldProps<'select'>): ReactElement {
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(wiring) => <select {...wiring} {...rest} onChange={(event) => onChange?.(event.target.value)} />}
    </Field>
  );
}

type SwitchProps = Omit<Labelled, 'hideLabel'> & {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
};

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <div className="switch">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        className="switch-toggle"
        checked={checked}
        aria-checked={checked}
        disabled={disabled}
        aria-describedby={hint ? `${id}hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
      <Hint id={`${id}hint`}>{hint}</Hint>
    </div>
  );
}

type ChoicesProps<Id extends string> = {
  label: string;
  choices: readonly { id: Id; label: string; hint?: ReactNode }[];
  value: Id;
  onChange: (id: Id) => void;
};

/** Radio buttons as cards, for a few choices that each need a line of explanation. */
export function Choices<Id extends string>({ label, choices, value, onChange }: ChoicesProps<Id>): ReactElement {
  const group = useId();
  return (
    <fieldset className="choices">
      <legend className="field-label">{label}</legend>
      <div className="columns">
        {choices.map((choice) => (
          <label key={choice.id} className="choice">
            <input
              type="radio"
              name={group}
              checked={choice.id === value}
              aria-labelledby={`${group}${choice.id}`}
              aria-describedby={choice.hint ? `${group}${choice.id}hint` : undefined}
              onChange={() => onChange(choice.id)}
            />
            <span id={`${group}${choice.id}`} className="field-label">
              {choice.label}
            </span>
            <Hint id={`${group}${choice.id}hint`}>{choice.hint}</Hint>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
