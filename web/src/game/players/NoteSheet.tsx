import type { ReactElement } from 'react';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { useDevice, writeDevice } from '../../api/device.ts';
import { refresh, useAction, useAnswer } from '../../api/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Callout, Loaded } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';

const NOTES = 'GET /games/:game/notes';

/** Typing that is not saved, with the saved note that it began from. */
type Edit = { text: string; replaces: string };

export function NoteSheet({ seat, onClose }: { seat: SeatId; onClose: () => void }): ReactElement {
  const { game, address } = useGame();
  const notes = useAnswer(NOTES, { params: address.params });
  const name = `note:${game.you?.name}:${game.summary.id}:${seat}`;
  // Release 1.0.0 kept the bare text.
  const kept = useDevice<Edit | string>(name);
  const saved = notes.data?.[seat] ?? '';
  const edit = typeof kept === 'string' ? { text: kept, replaces: '' } : kept;
  const { text, replaces } = edit && edit.text !== saved ? edit : { text: saved, replaces: saved };
  const keep = (next: Edit): void => writeDevice(name, next);
  const save = useAction('PUT /games/:game/notes/:seat', { refreshes: [NOTES], onSuccess: close });

  function close(): void {
    // Until the saved note is here, a kept edit has not been on show.
    if (notes.data) writeDevice(name, null);
    onClose();
  }

  function resolve(merged: string): void {
    keep({ text: merged, replaces: saved });
    save.reset();
  }

  const params = { ...address.params, seat: String(seat) };
  const submit = (): void => save.mutate({ params, body: { text, replaces } }, { onError: () => refresh(NOTES) });
  return (
    <Sheet title={`Your notes on ${nameOf(game, seat)}`} unsaved={notes.data && text !== saved} onClose={close}>
      <Loaded query={notes}>
        {() => (
          <Form action={save} submit="Save" onSubmit={submit}>
            <TextArea
              label="Notes"
              hideLabel
              hint={text === saved ? 'Only you can read these.' : 'Not saved yet. Only you can read these.'}
              rows={8}
              maxLength={4000}
              value={text}
              onChange={(typed) => keep({ text: typed, replaces })}
            />
            {replaces !== saved && <Clash newer={saved} own={text} onResolve={resolve} />}
          </Form>
        )}
      </Loaded>
    </Sheet>
  );
}

type ClashProps = { newer: string; own: string; onResolve: (text: string) => void };

function Clash({ newer, own, onResolve }: ClashProps): ReactElement {
  return (
    <Callout tone="warn">
      <div className="stack stack-tight">
        <TextArea label="Saved elsewhere since you began" readOnly rows={3} value={newer} />
        <div className="row">
          <Button small onClick={() => onResolve(`${newer}\n${own}`.trim())}>
            Keep both
          </Button>
          <Button small onClick={() => onResolve(newer)}>
            Keep that one
          </Button>
          <Button small onClick={() => onResolve(own)}>
            Keep mine
          </Button>
        </div>
      </div>
    </Callout>
  );
}
