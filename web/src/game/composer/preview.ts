import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import { LONGEST_POST } from '../../../../src/protocol/api/limits.ts';
import { type Answer, call } from '../../api/client.ts';
import { useGame } from '../context.ts';
import { amendDraft, useDraft } from './draft.ts';

const PREVIEW = 'POST /games/:game/feeds/:feed/preview';
const PAUSE_MS = 300;

type Preview = {
  preview: Answer<typeof PREVIEW> | undefined;
  /** It is of an earlier text or state of the game, and must not be shown as a verdict. */
  isStale: boolean;
};

/** What the server says a draft would do. It is asked again when the draft rests, and when the game moves on. */
export function usePreview(feed: Feed): Preview {
  const { game, address } = useGame();
  const { name, draft } = useDraft(feed.id);
  const text = draft?.text ?? '';
  const [rested, setRested] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setRested(text), text ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);

  const params = { ...address.params, feed: feed.id };
  const enabled = ['thread', 'pm', 'room'].includes(feed.kind) && rested.trim() !== '' && rested.length <= LONGEST_POST;
  const { data, isPlaceholderData } = useQuery({
    queryKey: [PREVIEW, params, rested, game.table.cursor, game.hand?.cursor],
    queryFn: () => call(PREVIEW, { params, body: { text: rested } }),
    enabled,
    placeholderData: enabled ? keepPreviousData : (): undefined => undefined,
    gcTime: 0,
    retry: false,
  });

  const isStale = isPlaceholderData || rested !== text;
  const receipts = isStale || data?.refusal ? undefined : data?.receipts;
  useEffect(() => {
    if (receipts) amendDraft(name, { declared: receipts.flatMap(({ act, said }) => (said ? { act, said } : [])) });
  }, [name, receipts]);
  return { preview: enabled && text ? data : undefined, isStale };
}
