import type { CSSProperties, ReactElement } from 'react';
import type { CountedVote, CountedWagon, Tally } from '../../../../src/forums/count/types.ts';
import { weightOf } from '../../../../src/forums/report/count-lines.ts';
import { heedsMajority, rangeOf, standingOf, targetOf } from '../../../../src/forums/report/phrases.ts';
import { messagesOf, postOf } from '../../../../src/forums/report/posting.ts';
import type { Report } from '../../../../src/forums/report/report.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Stamp } from '../../ui/Badge.tsx';
import { Card } from '../../ui/Card.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Callout } from '../../ui/States.tsx';
import { PostLink } from './PostLink.tsx';

type BallotProps = { tally: Tally; report: Report };

export function CountCard({ report }: { report: Report }): ReactElement {
  return (
    <Card title="Vote count" aside={<span className="typed small muted">{rangeOf(report)}</span>}>
      {report.tallies.map((tally) => (
        <Ballot key={tally.ballot} tally={tally} report={report} />
      ))}
      {report.remarks.map((note) => (
        <Callout key={note}>{note}</Callout>
      ))}
      <div className="counter-copying row ruled">
        {report.source !== 'Discord' && (
          <>
            <CopyButton variant="primary" text={postOf(report, 'bbcode')}>
              Copy as BBCode
            </CopyButton>
            <CopyButton text={postOf(report, 'markdown')}>Copy as Markdown</CopyButton>
          </>
        )}
        {messagesOf(report, 'discord').map((message, index, { length }) => (
          <CopyButton key={message} variant={report.source === 'Discord' ? 'primary' : undefined} text={message}>
            Copy for Discord{length > 1 && `, ${index + 1} of ${length}`}
          </CopyButton>
        ))}
      </div>
    </Card>
  );
}

function Ballot({ tally, report }: BallotProps): ReactElement {
  return (
    <div className="counter-ballot stack">
      {report.tallies.length > 1 && <h3 className="kicker">{tally.label}</h3>}
      <p className="counter-standing" role="status">
        {standingOf(tally, report)}
      </p>
      {tally.wagons.length > 0 && (
        <ol className="plain-list stack" aria-label={tally.label}>
          {tally.wagons.map((wagon) => (
            <Wagon key={wagon.target} wagon={wagon} tally={tally} report={report} />
          ))}
        </ol>
      )}
      {tally.abstaining.length > 0 && (
        <div className="small">
          <strong>Abstaining ({tally.abstaining.length})</strong>
          <Voters votes={tally.abstaining} />
        </div>
      )}
      {tally.notVoting.length > 0 && (
        <p className="small">
          <strong>Not voting ({tally.notVoting.length})</strong>{' '}
          <span className="muted">{tally.notVoting.join(', ')}</span>
        </p>
      )}
    </div>
  );
}

function Wagon({ wagon, tally, report }: BallotProps & { wagon: CountedWagon }): ReactElement {
  const leads = wagon.total === tally.wagons[0]?.total;
  const bar = { '--votes': wagon.total, '--slots': Math.max(tally.majority, tally.wagons[0]?.total ?? 0) };
  return (
    <li className="counter-wagon" data-leads={leads}>
      <Avatar name={targetOf(wagon)} dead={wagon.target === null} size={40} />
      <div className="stack stack-tight">
        <p className="row">
          <bdi className="counter-target">{targetOf(wagon)}</bdi>
          {heedsMajority(report) && wagon.total >= tally.majority && <Stamp>Majority</Stamp>}
          <span className="counter-total">
            {wagon.total}
            <span className="visually-hidden"> in all</span>
          </span>
        </p>
        <span className="counter-bar" style={bar as CSSProperties} />
        <Voters votes={wagon.votes} />
      </div>
    </li>
  );
}

function Voters({ votes }: { votes: readonly CountedVote[] }): ReactElement {
  return (
    <ul className="counter-voters plain-list small">
      {votes.map((vote) => (
        <li key={vote.voter}>
          <bdi>{vote.voter}</bdi>
          {weightOf(vote)} <PostLink post={vote.post} url={vote.url} />
        </li>
      ))}
    </ul>
  );
}
