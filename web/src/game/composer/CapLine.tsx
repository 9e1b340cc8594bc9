import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { THREAD } from '../../../../src/protocol/feeds.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { type Answer, call } from '../../api/client.ts';
import { randomHex } from '../../api/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { amendDraft, useDraft } from './draft.ts';
import { repicked } from './writing.ts';

type Cap = NonNullable<Answer<'POST /games/:game/feeds/:feed/preview'>['cap']>;

/** How many posts the cap has left, and at the cap a way to cast a draft's vote and keep its words for later. */
export function CapLine({ cap: { left, votes } }: { cap: Cap }): ReactNode {
  const { game, address } = useGame();
  const { name, draft } = useDraft(THREAD);
  const sending = useMutation({
    async mutationFn({ text, said }: NonNullable<Cap['votes']>) {
      if (!draft) return;
      const body = { text, phase: draft.phase, key: draft.key };
      const { receipts } = await call('POST /games/:game/feeds/:feed/posts', {
        params: { ...address.params, feed: THREAD },
        body,
      });
      amendDraft(name, { text: repicked(draft.text, said, ''), key: randomHex(), declared: [] });
      for (const receipt of receipts) toast(receipt.text, receipt.counted ? 'good' : 'bad');
    },
  });
  if (left > 0) return <p className="muted small">{`${counted(left, 'post')} left in ${game.table.phase?.label}.`}</p>;
  if (!votes) return null;
  return (
    <div className="row">
      <Button small variant="primary" icon="ballot" busy={sending.isPending} onClick={() => sending.mutate(votes)}>
        Post only the vote
      </Button>
      <span className="muted small">The rest stays in your draft.</span>
      <Problem error={sending.error} />
    </div>
  );
}
