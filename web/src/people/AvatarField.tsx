import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { call } from '../api/client.ts';
import { chooseImage, uploadOf } from '../api/images.ts';
import { refresh, useAnswer } from '../api/queries.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';

export function AvatarField({ name }: { name: string }): ReactElement {
  const avatar = useAnswer('GET /account/avatar').data?.avatar;
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (file: File | null) =>
      file ? call('PUT /account/avatar', { body: await uploadOf(file) }) : call('DELETE /account/avatar'),
    onSettled: () => refresh('GET /account/avatar', 'GET /profiles/:name'),
  });
  return (
    <div className="stack stack-tight">
      <div className="row">
        <Avatar name={name} image={avatar} size={72} />
        <Button small icon="upload" busy={isPending} onClick={() => chooseImage(mutate)}>
          {avatar ? 'Change avatar' : 'Upload an avatar'}
        </Button>
        {avatar && (
          <Button small icon="trash" busy={isPending} onClick={() => mutate(null)}>
            Remove
          </Button>
        )}
      </div>
      <p className="field-hint">It is cut to a square. Anyone can see it, but never in an anonymous game.</p>
      <Problem error={error} />
    </div>
  );
}
