import { type ReactElement, useState } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';

type Typed = { label?: string; hint?: string; value: string; onChange: (value: string) => void };

export function NameField({ label = 'Name', ...rest }: Typed & { maxLength?: number }): ReactElement {
  return (
    <TextField
      label={label}
      required
      maxLength={40}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...rest}
    />
  );
}

/** It can be shown, which serves better than typing a new one twice. */
export function PasswordField({ label = 'Password', fresh, ...rest }: Typed & { fresh?: boolean }): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <div className="password">
      <TextField
        label={label}
        type={shown ? 'text' : 'password'}
        required
        minLength={fresh ? 8 : undefined}
        maxLength={200}
        hint={fresh ? 'At least 8 characters.' : undefined}
        autoComplete={fresh ? 'new-password' : 'current-password'}
        autoCapitalize="none"
        spellCheck={false}
        {...rest}
      />
      <IconButton
        icon={shown ? 'eye-off' : 'eye'}
        label={shown ? 'Hide what is typed' : 'Show what is typed'}
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}
