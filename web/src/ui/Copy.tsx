import { type ComponentProps, type ReactElement, useEffect, useState } from 'react';
import { Button } from './Button.tsx';

/** Over plain http there is no `navigator.clipboard`, only the copying of a selection. */
async function copy(text: string, button: HTMLElement): Promise<void> {
  if (window.isSecureContext) return navigator.clipboard.writeText(text);
  const scratch = Object.assign(document.createElement('textarea'), { value: text, className: 'visually-hidden' });
  button.after(scratch);
  scratch.select();
  const copied = document.execCommand('copy');
  scratch.remove();
  button.focus();
  if (!copied) throw new Error('The browser would not copy.');
}

type CopyButtonProps = Omit<ComponentProps<typeof Button>, 'onClick'> & { text: string };

export function CopyButton({ text, children = 'Copy', ...rest }: CopyButtonProps): ReactElement {
  const [outcome, setOutcome] = useState<'Copied' | 'Copying is blocked' | null>(null);

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Button
      icon={outcome === 'Copied' ? 'check' : 'copy'}
      {...rest}
      onClick={(event) =>
        copy(text, event.currentTarget).then(
          () => setOutcome('Copied'),
          () => setOutcome('Copying is blocked'),
        )
      }
    >
      <span aria-live="polite">{outcome ?? children}</span>
    </Button>
  );
}

/** A link or a token, shown beside its copy button. */
export function CopyField({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <div className="copy-field">
      <input className="input" readOnly aria-label={label} value={text} onFocus={(event) => event.target.select()} />
      <CopyButton text={text} />
    </div>
  );
}
