import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ModeratorAction } from '../../../src/protocol/api/moderation.ts';
import { PENALTIES } from '../../../src/protocol/api/standing.ts';
import { callOnce } from '../api/once.ts';
import { queryClient } from '../api/queries.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import type { IconName } from '../ui/Icon.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';

type Act = { do: ModeratorAction; reason?: string };

/** An act of a moderator. It can change almost anything on the page, so all is fetched afresh. */
export function useModeration(onDone?: () => void): UseMutationResult<unknown, Error, Act> {
  return useMutation({
    mutationFn: (body: Act) => callOnce('POST /moderation/actions', { body }),
    onSuccess: onDone,
    onSettled: () => queryClient.invalidateQueries(),
  });
}

type ActButtonProps = {
  label: string;
  title?: string;
  icon?: IconName;
  explain: string;
  /** Given the values of the further fields, by name. */
  action: (field: (name: string) => string) => ModeratorAction;
  onDone?: () => void;
  children?: ReactNode;
};

/** A button that says what will happen, asks why, and only then acts. */
export function ActButton(props: ActButtonProps): ReactElement {
  const { label, title = label, icon, explain, action, onDone, children } = props;
  const [open, setOpen] = useState(false);
  const act = useModeration(() => {
    setOpen(false);
    onDone?.();
    toast('Done.');
  });
  const isPenalty = PENALTIES.includes(action(() => '').action);

  function close(): void {
    setOpen(false);
    act.reset();
  }

  return (
    <>
      <Button small icon={icon} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Sheet title={title} onClose={close}>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              const data = new FormData(event.currentTarget);
              const field = (name: string): string => String(data.get(name) ?? '');
              act.mutate({ do: action(field), reason: field('reason') });
            }}
          >
            <p>{explain}</p>
            {children}
            <TextField
              name="reason"
              label="Reason"
              hint={`${isPenalty ? '' : 'Optional. '}It goes in the log, and whoever this concerns can read it.`}
              required={isPenalty}
              maxLength={500}
            />
            <Problem error={act.error} />
            <div className="row">
              <Button type="submit" variant={isPenalty ? 'danger' : 'primary'} busy={act.isPending}>
                {label}
              </Button>
            </div>
          </form>
        </Sheet>
      )}
    </>
  );
}
