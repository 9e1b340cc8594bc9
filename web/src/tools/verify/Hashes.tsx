import './verify.css';
import type { ReactElement } from 'react';
import type { Particulars } from '../../../../src/protocol/verification.ts';
import { Badge } from '../../ui/Badge.tsx';
import { useEntropy } from './entropy.ts';

export function Hashes(props: Pick<Particulars, 'finalHash' | 'commitment' | 'seed' | 'entropy'>): ReactElement {
  const { finalHash, commitment, seed, entropy } = props;
  const { given } = useEntropy(commitment);
  const rows = [
    { label: 'Final hash', value: finalHash },
    { label: 'Commitment', value: commitment, own: given.length > 0 && 'Seen here at sign-up' },
    { label: 'Seed', value: seed },
    ...entropy.map(({ player, value }) => ({
      label: player ? `Entropy of ${player}` : 'Entropy',
      value,
      own: given.includes(value) && 'From this browser',
    })),
  ];
  return (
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
  );
}
