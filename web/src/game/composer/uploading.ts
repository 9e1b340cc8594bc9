import { useIsMutating, useMutation } from '@tanstack/react-query';
import type { RefObject } from 'react';
import { call } from '../../api/client.ts';
import { uploadOf } from '../../api/images.ts';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { useDraft } from './draft.ts';

type Uploading = { upload: (file: File) => void; uploading: boolean; problem: Error | null; reset: () => void };

/** Adds an image to the end of a feed's draft, even if the composer's `box` has left the screen meanwhile. */
export function useUpload(feed: string, box: RefObject<unknown>, onAdded: () => void): Uploading {
  const { params } = useGame().address;
  const { name, add } = useDraft(feed);
  const mutationKey = ['upload', name];
  const { mutate, error, reset } = useMutation({
    mutationKey,
    mutationFn: async (file: File) => call('POST /games/:game/images', { params, body: await uploadOf(file) }),
    onSuccess({ address }) {
      add(`![](${address})\n`);
      onAdded();
    },
    onError: ({ message }) => box.current || toast(message, 'bad'),
  });
  return { upload: mutate, uploading: useIsMutating({ mutationKey }) > 0, problem: error, reset };
}
