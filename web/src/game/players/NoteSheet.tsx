import type { ReactElement } from 'react';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { useAction, useAnswer } from '../../api/queries.ts';

import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useStored } from '../../ui/stored.ts';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';

export function NoteSheet({ seat, onClose }: { seat: SeatId; onClose: () => void }): ReactElement {
  const { game, address } = useGame();
  const notes = useAnswer('GET /games/:game/notes', { params: address.params });
  const [unsaved, setUnsaved] = useStored<string | null>(`note:${game.you?.name}:${game.summary.id}:${seat}`, null);
  const save = useAction('PUT /games/:game/notes/:seat', {
    refreshes: ['GET /games/:game/notes'],
    onSuccess() {
      setUnsaved(undefined);
      onClose();
    },
  });
  return (
    <Sheet title={`Your notes on ${nameOf(game, seat)}`} onClose={onClose}>
      <Loaded query={notes}>
        {(saved) => {
          const text = unsaved ?? saved[seat] ?? '';
          const params = { ...address.params, seat: String(seat) };
          return (
            <Form action={save} submit="Save" onSubmit={() => save.mutate({ params, body: { text } })}>
              <TextArea
                label="Notes"
                hideLabel
                hint="Only you can read these."
                rows={8}
                maxLength={4000}
                value={text}
                onChange={setUnsaved}
              />
            </Form>
          );
        }}
      </Loaded>
    </Sheet>
  );
}
