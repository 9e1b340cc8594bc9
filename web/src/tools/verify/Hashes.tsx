import './verify.css';
import type { ReactElement } from 'react';
import type { Particulars } from '../../../../src/protocol/verification.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Callout } from '../../ui/States.tsx';
import { useEntropy, useSeenSetup } from './entropy.ts';

export function Hashes(
  props: Pick<Particulars, 'finalHash' | 'commitment' | 'setupCommitment' | 'seed' | 'entropy'>,
): ReactElement {
  const { finalHash, commitment, setupCommitment, seed, entropy } = props;
  const [seen] = useSeenSetup(commitment);
  const { given } = useEntropy(commitment);
  const rows = [
    { label: 'Final hash', value: finalHash },
    { label: 'Commitment', value: commitment, own: given.length > 0 && 'Seen here at sign-up' },
    ...(setupCommitment
      ? [{ label: 'Closed setup', value: setupCommitment, own: seen === setupCommitment && 'Seen here during play' }]
      : []),
    { label: 'Seed', value: seed },
    ...entropy.map(({ player, value }) => ({
      label: player ? `Entropy of ${player}` : 'Entropy',
      value,
      own: given.includes(value) && 'From this browser',
    })),
  ];
  return (
    <>
      {seen && seen !== setupCommitment && (
        <Callout tone="bad">This is not the closed setup that this browser saw sealed during play.</Callout>
      )}
      <dl className="hashes">
        {[...rows.entries()].map(([place, { label, value, own }]) => (
          <div key={place}>
            <dt>{label}</dt>
            <dd>
              <span className="typed">{value}</span>{' '}
              {own && (
                <Badge tone="good" icon="check">
                  {own}
                </Badge>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
