import { useIsMutating, useMutation } from '@tanstack/react-query';
import { call } from '../../api/client.ts';
import { uploadOf } from '../../api/images.ts';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { useDraft } from './draft.ts';

/** Adds an image to the end of a feed's draft, even if the composer has been put away meanwhile. */
export function useUpload(feed: string, onAdded: () => void): { upload: (file: File) => void; uploading: boolean } {
  const { params } = useGame().address;
  const { name, add } = useDraft(feed);
  const mutationKey = ['upload', name];
  const { mutate } = useMutation({
    mutationKey,
    mutationFn: async (file: File) => call('POST /games/:game/images', { params, body: await uploadOf(file) }),
    onSuccess({ address }) {
      add(`![](${address})\n`);
      onAdded();
    },
    onError: ({ message }) => toast(message, 'bad'),
  });
  return { upload: mutate, uploading: useIsMutating({ mutationKey }) > 0 };
}
