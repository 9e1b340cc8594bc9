import './votes.css';
import { type CSSProperties, Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Ballot, Candidate, Vote } from '../../../../src/protocol/ballot.ts';
import { majorityInWords } from '../../../../src/protocol/outcome.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { votesNeeded, wagonsOf } from '../../../../src/protocol/tally.ts';
import { livingAt } from '../../../../src/view/table.ts';
import { Stamp } from '../../ui/Badge.tsx';
import { useGame, useVoteLink } from '../context.ts';
import { nameOf } from '../names.ts';

type CountProps = {
  label: string;
  votes: Vote[];
  /** Those who may vote, when the silent among them should be named. */
  voters?: SeatId[];
  /** With `voters`, for saying how many votes it takes. */
  ballot?: Ballot;
  elected?: Candidate | null;
  onLeave?: () => void;
};

export function Count({ label, votes, voters = [], ballot, elected, onLeave }: CountProps): ReactElement {
  const { game } = useGame();
  const wagons = wagonsOf(votes);
  const most = wagons[0]?.total ?? 0;
  const needed = ballot?.eliminates ? votesNeeded(ballot, voters.length) : null;
  const scale = Math.max(most, needed ?? (voters.length || votes.length));
  const idle = votes.filter(({ weight }) => weight === 0);
  const silent = voters.filter((seat) => !votes.some(({ voter }) => voter === seat));
  return (
    <div className="count">
      <h3>{label}</h3>
      {needed && (
        <p className="small">
          With {voters.length} alive, it takes <strong>{majorityInWords(needed, game.setup)}</strong>.
        </p>
      )}
      {wagons.length === 0 && <p className="muted small">No votes.</p>}
      <ol className="plain-list">
        {wagons.map(({ choice, total, votes: cast }) => (
          <li
            key={choice}
            className="wagon"
            data-leading={total === most}
            style={{ '--share': total / scale } as CSSProperties}
          >
            <p className="wagon-head">
              <bdi>{nameOf(game, choice)}</bdi> {choice === elected && <Stamp>Chosen</Stamp>}
              <span className="wagon-total">
                {total}
                <span className="visually-hidden"> in all</span>
                {needed && <span className="muted small"> of {needed}</span>}
              </span>
            </p>
            <p className="small muted">
              <Voters votes={cast} onLeave={onLeave} />
            </p>
          </li>
        ))}
      </ol>
      {idle.length > 0 && (
        <p className="small muted">
          Abstaining or null: <Voters votes={idle} onLeave={onLeave} />
        </p>
      )}
      {silent.length > 0 && wagons.length > 0 && (
        <p className="small muted">Not voting: {silent.map((seat) => nameOf(game, seat)).join(', ')}</p>
      )}
    </div>
  );
}

function Voters({ votes, onLeave }: Pick<CountProps, 'votes' | 'onLeave'>): ReactNode {
  const { game } = useGame();
  const permalink = useVoteLink();
  return votes.map(({ voter, post, weight }, index) => (
    <Fragment key={voter}>
      {index > 0 && ', '}
      {post === null ? (
        `${nameOf(game, voter)} (no post)`
      ) : (
        <Link to={permalink(post)} title={`Post ${post}`} onClick={onLeave}>
          {nameOf(game, voter)}
        </Link>
      )}
      {weight > 1 && `\u00a0×${weight}`}
    </Fragment>
  ));
}

export function LiveCounts(): ReactNode {
  const { table } = useGame().game;
  if (table.counts.length === 0) return null;
  return (
    <div className="card stack live-counts">
      {table.counts.map(({ ballot, votes }) => (
        <Count key={ballot.id} label={`${ballot.label} vote`} votes={votes} voters={livingAt(table)} ballot={ballot} />
      ))}
    </div>
  );
}
