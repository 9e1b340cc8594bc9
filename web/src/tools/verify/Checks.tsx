import './verify.css';
import type { ReactElement } from 'react';
import { checksInWords } from '../../../../src/archive/claims.ts';
import type { Verification } from '../../../../src/protocol/verification.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Callout } from '../../ui/States.tsx';

/** An altered file gets one sentence. What it passed all the same would only mislead, so that is folded away. */
export function Checks({ verification }: { verification: Verification }): ReactElement {
  if (verification.verified) return <CheckList verification={verification} />;
  return (
    <>
      <p className="verdict-summary" role="alert">
        {verification.summary ?? 'This file was altered or damaged.'}
      </p>
      <Fold title="The detail" hint="What each check found">
        <CheckList verification={verification} />
      </Fold>
    </>
  );
}

function CheckList({ verification }: { verification: Verification }): ReactElement {
  const passedTone = verification.verified ? 'good' : undefined;
  return (
    <>
      <ul className="checks plain-list">
        {checksInWords(verification).map(({ title, passed, lines }) => (
          <li key={title}>
            <p className="row row-apart">
              <strong>{title}</strong>
              <Badge tone={passed ? passedTone : 'bad'} icon={passed ? 'check' : 'alert'}>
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
