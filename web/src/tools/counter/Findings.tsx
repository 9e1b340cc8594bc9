import type { ReactNode } from 'react';
import { hostCountLines } from '../../../../src/forums/report/host-counts.ts';
import type { Report } from '../../../../src/forums/report/report.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/States.tsx';
import type { ChoiceProps } from './choices.ts';

export function PlainVotesOffer({ report, onChange }: Pick<ChoiceProps, 'onChange'> & { report: Report }): ReactNode {
  if (!report.suggestsPlainVotes) return null;
  return (
    <Callout tone="warn">
      <div className="row">
        Most votes in this thread are not in bold, so they were not counted.
        <Button small onClick={() => onChange({ plainVotes: true })}>
          Count plain votes
        </Button>
      </div>
    </Callout>
  );
}

export function HostCounts({ report }: { report: Report }): ReactNode {
  const [summary, ...differences] = hostCountLines(report);
  if (!summary) return null;
  if (differences.length === 0) return <Callout tone="good">{summary}</Callout>;
  return (
    <Callout>
      <details>
        <summary>{summary}</summary>
        <ul className="plain-list stack stack-tight small">
          {differences.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </Callout>
  );
}
