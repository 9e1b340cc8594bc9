import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { Game } from '../../../../src/protocol/api/games.ts';
import { type BallotHistory, countsOf, type VoteChange, votersAt } from '../../../../src/view/history.ts';
import { Fold } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useGame, useVoteLink } from '../context.ts';
import { nameOf } from '../names.ts';
import { AsCounted } from './AsCounted.tsx';
import { Count } from './Count.tsx';
import { useHistories } from './histories.ts';
import { WagonChart } from './WagonChart.tsx';

export function VotesTab(): ReactElement {
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <Loaded query={useHistories()}>
      {(histories) => {
        const phases = [...new Set(histories.map(({ phase }) => phase.label))].reverse();
        const shown = chosen ?? phases[0];
        if (!shown) {
          return (
            <Empty icon="ballot" title="No ballot has opened yet">
              The count, its history and a chart of the wagons will be here.
            </Empty>
          );
        }
        return (
          <div className="stack">
            <div className="row row-apart">
              <h2>Votes</h2>
              <Select label="Phase" hideLabel value={shown} onChange={setChosen}>
                {phases.map((label) => (
                  <option key={label}>{label}</option>
                ))}
              </Select>
            </div>
            {histories
              .filter(({ phase }) => phase.label === shown)
              .map((history) => (
                <AsCounted key={`${shown} ${history.ballot.id}`} phase={shown} ballot={history.ballot.id}>
                  <BallotCard history={history} />
                </AsCounted>
              ))}
          </div>
        );
      }}
    </Loaded>
  );
}

function BallotCard({ history }: { history: BallotHistory }): ReactElement {
  const { game } = useGame();
  const permalink = useVoteLink();
  const { ballot, changes, final } = history;
  const [rewound, setRewound] = useState<number | null>(null);
  const counts = countsOf(history);
  const step = rewound ?? changes.length;
  const closing = rewound === null ? final : null;
  const { post, clearedBy } = changes[step - 1] ?? {};
  const postless = clearedBy === undefined ? 'after the host’s entry' : `after ${nameOf(game, clearedBy)}’s death`;
  const past = step === 0 ? 'at the start' : post ? `as of post ${post}` : postless;
  const moment = rewound === null ? (final ? 'final count' : 'now') : past;
  return (
    <div className="card ballot">
      <Count
        label={`${ballot.label}: ${moment}`}
        votes={closing?.votes ?? counts[step] ?? []}
        voters={votersAt(history, step)}
        ballot={ballot}
        elected={closing?.elected}
      />
      {changes.length > 0 && (
        <div className="stack">
          <div>
            <WagonChart counts={counts} step={step} />
            <label className="rewind">
              <span className="field-hint">Drag to rewind the count</span>
              <input
                type="range"
                max={changes.length}
                value={step}
                aria-valuetext={moment}
                onChange={({ target }) =>
                  setRewound(target.valueAsNumber < changes.length ? target.valueAsNumber : null)
                }
              />
            </label>
          </div>
          <Fold title={`${ballot.label} vote history`} hint={`${changes.length} in all`}>
            <ol className="vote-history plain-list">
              {[...changes.entries()].map(([order, change]) => (
                <li key={order}>
                  {change.post === null ? (
                    <span className="muted">{change.clearedBy === undefined ? 'Host' : 'Death'}</span>
                  ) : (
                    <Link to={permalink(change.post)}>#{change.post}</Link>
                  )}
                  <span>
                    <strong>{nameOf(game, change.voter)}</strong> {deedOf(game, change)}
                  </span>
                </li>
              ))}
            </ol>
          </Fold>
        </div>
      )}
    </div>
  );
}

function deedOf(game: Game, { vote, clearedBy }: VoteChange): string {
  if (clearedBy !== undefined) return `has their vote cleared by ${nameOf(game, clearedBy)}’s death`;
  if (!vote) return 'unvotes';
  if (vote.choice === 'nobody') return vote.weight > 0 ? 'votes for nobody' : 'abstains';
  const weight = vote.weight === 1 ? '' : vote.weight === 0 ? ' (null)' : ` ×${vote.weight}`;
  return `votes for ${nameOf(game, vote.choice)}${weight}`;
}
