import { type ReactElement, useState } from 'react';
import { LONGEST_POST } from '../../../../src/protocol/api/limits.ts';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { isRefusal } from '../../api/client.ts';
import { useTyped } from '../../api/device.ts';
import { TextArea, TextField } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGame } from '../context.ts';
import { useDesk } from '../desk/DeskButton.tsx';

/** The new words, and those that they were begun from. */
type Edit = { text: string; opened: string };

export function EditSheet({ post, onClose: leave }: { post: Post; onClose: () => void }): ReactElement {
  const [edit, setEdit] = useTyped<Edit>(`${useGame().game.summary.id}:post ${post.number}`);
  const { text, opened } = edit ?? { text: post.text, opened: post.text };
  const [reason, setReason] = useState('');
  // Once told of another tab's edit, this one may save over it.
  const [warned, setWarned] = useState(false);
  const desk = useDesk(onClose);

  function onClose(): void {
    setEdit(null);
    leave();
  }

  function save(): void {
    desk.mutate(
      { action: 'edit-post', post: post.number, text, replaces: warned ? undefined : opened, reason },
      { onError: (error) => isRefusal(error, 'conflict') && setWarned(true) },
    );
  }

  return (
    <Sheet title={`Edit announcement ${post.number}`} unsaved={text !== opened} onClose={onClose}>
      <Form action={desk} submit="Save the edit" onSubmit={save}>
        <TextArea
          label="Announcement"
          hint="It will be marked as edited, and the thread will say so."
          rows={8}
          required
          value={text}
          maxLength={LONGEST_POST}
          onChange={(typed) => setEdit({ text: typed, opened })}
        />
        <TextField
          label="What changed"
          hint="Optional, and public."
          maxLength={500}
          value={reason}
          onChange={setReason}
        />
      </Form>
    </Sheet>
  );
}
