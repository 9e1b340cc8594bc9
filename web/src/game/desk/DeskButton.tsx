import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import type { HostAction } from '../../../../src/protocol/api/desk.ts';
import type { Game } from '../../../../src/protocol/api/games.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { seenFor } from '../../../../src/view/desk.ts';
import { useTyped } from '../../api/device.ts';
import { callOnce, DONE_EARLIER } from '../../api/once.ts';
import { refresh } from '../../api/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { TextArea, TextField } from '../../ui/Field.tsx';
import type { IconName } from '../../ui/Icon.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { POSTS } from '../cache.ts';
import { useGame } from '../context.ts';

/** The act and whom or what it concerns, without its wording. */
function subjectOf(action: HostAction): string {
  return JSON.stringify(action, ['action', 'seat', 'name', 'post', 'phase', 'effect']);
}

/**
 * An act of the host. One that got no answer is retried under the same key, so it is never done twice.
 * `shown` is the game as the host saw it: if what the act rests on has changed since, the act is refused.
 */
export function useDesk(onDone?: () => void, shown?: Game): UseMutationResult<void, Error, HostAction> {
  const { params } = useGame().address;
  const isUnanswered = useRef(false);
  return useMutation({
    async mutationFn(action: HostAction) {
      const body = { do: action, seen: shown && seenFor(shown, action) };
      const isRetry = isUnanswered.current;
      isUnanswered.current = true;
      const { repeated } = await callOnce('POST /games/:game/desk', { params, body }, subjectOf(action));
      isUnanswered.current = false;
      // From a dialog that was opened afresh, the same act may be meant anew.
      if (repeated && !isRetry) throw new Refusal('conflict', DONE_EARLIER);
    },
    onError: () => void refresh('GET /games/:game', 'GET /games/:game/review'),
    async onSuccess() {
      onDone?.();
      await refresh('GET /games/:game', POSTS, 'GET /games/:game/review');
    },
  });
}

/** The form's fields by name. */
type Filled = { reason: string; field: (name: string) => string };

type DeskButtonProps = {
  label: string;
  /** False hides the button. A dialog that is already open stays, and says why the act is refused. */
  offered?: boolean;
  /** The dialog's heading, where the label alone would not say whom it concerns. */
  title?: string;
  icon?: IconName;
  explain: string;
  primary?: boolean;
  danger?: boolean;
  reasonless?: boolean;
  action: (filled: Filled) => HostAction;
  onDone?: () => void;
  /** A long field named `text`. What is typed there outlasts the dialog, unless it is sent or discarded. */
  passage?: { label: string; most: number };
  /** Further fields, each with a `name`. */
  children?: ReactNode;
};

type Opened = DeskButtonProps & { shown: Game };

/** A button that says what will happen, asks why, and only then acts. */
export function DeskButton(props: DeskButtonProps): ReactElement {
  const { label, offered = true, icon, primary, danger } = props;
  const { game } = useGame();
  // The act is fixed as the dialog opens: should the game move on meanwhile, it is refused.
  const [opened, setOpened] = useState<Opened | null>(null);
  const variant = primary ? 'primary' : danger ? 'danger' : undefined;
  return (
    <>
      {offered && (
        <Button
          small={!primary}
          variant={variant}
          icon={icon}
          aria-haspopup="dialog"
          onClick={() => setOpened({ ...props, shown: game })}
        >
          {label}
        </Button>
      )}
      {opened && <DeskSheet {...opened} onClose={() => setOpened(null)} />}
    </>
  );
}

function DeskSheet(props: Opened & { onClose: () => void }): ReactElement {
  const { label, title = label, explain, danger, reasonless, action, onDone, passage, children } = props;
  const [text, setText] = useTyped<string>(`${props.shown.summary.id}:${label}`);

  function onClose(): void {
    setText(null);
    props.onClose();
  }

  const desk = useDesk(() => {
    onClose();
    onDone?.();
    toast('Done.');
  }, props.shown);
  return (
    <Sheet title={title} unsaved={text?.trim() ? true : undefined} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const data = new FormData(event.currentTarget);
          const field = (name: string): string => String(data.get(name) ?? '');
          desk.mutate(action({ reason: field('reason'), field }));
        }}
      >
        <p>{explain}</p>
        {children}
        {passage && (
          <TextArea
            name="text"
            label={passage.label}
            required
            maxLength={passage.most}
            value={text ?? ''}
            onChange={(typed) => setText(typed || null)}
          />
        )}
        {!reasonless && (
          <TextField name="reason" label="Reason" hint="Optional. It goes on the record." maxLength={500} />
        )}
        <Problem error={desk.error} />
        <div className="row">
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={desk.isPending}>
            {label}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
