import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { Mend, Receipt } from '../../../../src/protocol/notice.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useGame } from '../context.ts';
import { mayMove } from '../moves.ts';
import { nameOf } from '../names.ts';
import { useDraft } from './draft.ts';
import { mended, worded } from './writing.ts';

type ReceiptProps = { receipt: Receipt; feed: string; sent?: boolean };

/** What a declaration will do or, once `sent`, did; with a button for each way to mend it. */
export function ReceiptLine({ receipt, feed, sent = false }: ReceiptProps): ReactElement {
  const { hand, table } = useGame().game;
  const verdicts = sent ? ['Not counted', 'Counted'] : ['Will not count', 'Will count'];
  const mendable = mayMove(hand) && table.phase !== null;
  return (
    <div className="receipt" data-tone={receipt.counted ? 'good' : 'warn'}>
      <Icon name={receipt.counted ? 'check' : 'alert'} size={18} />
      <p>
        <strong>{verdicts[Number(receipt.counted)]}.</strong>{' '}
        {!receipt.counted && receipt.said && <q className="receipt-said">{receipt.said}</q>} {receipt.text}
      </p>
      {mendable && receipt.mends.length > 0 && (
        <div className="row">
          {receipt.mends.map((mend) => (
            <MendButton key={mend.label} mend={mend} receipt={receipt} feed={feed} sent={sent} />
          ))}
        </div>
      )}
    </div>
  );
}

function MendButton({ mend, receipt, feed, sent }: ReceiptProps & { mend: Mend }): ReactElement {
  const { game, link, unseal } = useGame();
  const navigate = useNavigate();
  const seat = game.hand?.seat ?? 0;
  const destination = mend.channel === 'thread' ? 'thread' : `pm-${seat}`;
  const here = useDraft(feed);
  const there = useDraft(destination);

  function apply(): void {
    const words = worded(mend.words, nameOf(game, seat), mend.target === null ? '' : nameOf(game, mend.target));
    const stays = destination === feed;
    if (!sent) here.write(mended(here.draft?.text ?? '', receipt.said, stays ? words : '').trim());
    if (sent || !stays) there.pick(receipt.act, words);
    if (stays) return;
    if (mend.channel === 'pm') unseal(destination);
    void navigate(link(mend.channel === 'pm' ? 'private' : ''));
  }

  return (
    <Button small icon="pencil" onClick={apply}>
      {mend.label}
    </Button>
  );
}

export function Receipts({
  receipts,
  ...rest
}: Omit<ReceiptProps, 'receipt'> & { receipts: Receipt[] }): ReactElement[] {
  // biome-ignore lint/suspicious/noArrayIndexKey: a post may say the same thing twice, so only its place tells them apart
  return receipts.map((receipt, index) => <ReceiptLine key={index} receipt={receipt} {...rest} />);
}
