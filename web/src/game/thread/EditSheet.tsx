import { type ReactElement, useState } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { isRefusal } from '../../api/client.ts';
import { TextArea, TextField } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useDesk } from '../desk/DeskButton.tsx';

export function EditSheet({ post, onClose }: { post: Post; onClose: () => void }): ReactElement {
  const [opened] = useState(post.text);
  const [text, setText] = useState(opened);
  const [reason, setReason] = useState('');
  // Once told of another tab's edit, this one may save over it.
  const [warned, setWarned] = useState(false);
  const desk = useDesk(onClose);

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
          onChange={setText}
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
