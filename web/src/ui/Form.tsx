import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Problem } from './States.tsx';

type FormProps = {
  /** A `useAction` result, or anything else that can be under way and can fail. */
  action: { isPending: boolean; error: Error | null };
  submit: string;
  danger?: boolean;
  onSubmit: () => void;
  children?: ReactNode;
};

/** Fields, then the refusal if there was one, then the button. */
export function Form({ action, submit, danger, onSubmit, children }: FormProps): ReactElement {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      // A browser cannot point at a bad value inside a closed fold.
      onInvalid={(event) => (event.target as Element).closest('details')?.setAttribute('open', '')}
    >
      {children}
      <Problem error={action.error} />
      <div className="row">
        <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={action.isPending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
