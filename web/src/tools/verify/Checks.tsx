import './verify.css';
import type { ReactElement } from 'react';
import { checksInWords } from '../../../../src/archive/claims.ts';
import type { Verification } from '../../../../src/protocol/verification.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Callout } from '../../ui/States.tsx';

export function Checks({ verification }: { verification: Verification }): ReactElement {
  return (
    <>
      <ul className="checks plain-list">
        {checksInWords(verification).map(({ title, passed, lines }) => (
          <li key={title}>
            <p className="row row-apart">
              <strong>{title}</strong>
              <Badge tone={passed ? 'good' : 'bad'} icon={passed ? 'check' : 'alert'}>
                {passed ? 'Passed' : 'Failed'}
              </Badge>
            </p>
            {[...new Set(lines)].map((line) => (
              <p key={line} className={passed ? 'muted small' : 'small'}>
                {line}
              </p>
            ))}
          </li>
        ))}
      </ul>
      {verification.remarks.length > 0 && <Callout>{verification.remarks.join(' ')}</Callout>}
    </>
  );
}
