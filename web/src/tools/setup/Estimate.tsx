import type { ReactElement } from 'react';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import { favouredIn } from '../../../../src/simulation/fairness.ts';
import type { BotKind } from '../../../../src/simulation/game.ts';
import { amongPeople, realRecordOf, recordInWords } from '../../../../src/simulation/people.ts';
import { contendersIn, percent, type Report, rolesInWords } from '../../../../src/simulation/report.ts';
import type { DealtSetup } from '../../../../src/simulation/trial.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Problem } from '../../ui/States.tsx';
import { useJob } from './job.ts';
import { measure } from './measure.ts';

export const GAMES_AN_ESTIMATE = 1000;

export type Experiment = { rulebook: Rulebook; setup: DealtSetup; bots: BotKind };

export function Estimate({ rulebook, setup, bots }: Experiment): ReactElement {
  const { result, done, error } = useJob<Report>(JSON.stringify([setup, bots]), (signal, onProgress) =>
    measure(setup, { bots, games: GAMES_AN_ESTIMATE, signal, onProgress }),
  );
  if (error) return <Problem error={error} />;
  const favoured = result && rulebook.sides.find(({ id }) => id === favouredIn(result));
  const sides = contendersIn(setup);
  const record = realRecordOf(setup);
  return (
    <div className="stack stack-tight">
      <p className="small">{rolesInWords(setup)}</p>
      <dl className="balance-sides">
        {sides.map(({ id, name, singular }) => {
          const measured = result?.rates[id];
          const rate = measured && bots === 'human' ? amongPeople(measured) : measured;
          return (
            <div key={id}>
              <dt className="kicker">
                {name} {singular ? 'wins' : 'win'}
              </dt>
              <dd className="balance-figure">{rate ? percent(rate.rate) : '…'}</dd>
              <dd className="small muted">{rate ? `${percent(rate.low)} to ${percent(rate.high)}` : 'dealing'}</dd>
            </div>
          );
        })}
      </dl>
      <div className="balance-bar" aria-hidden="true">
        {sides.map(({ id }) => (
          <span key={id} style={{ width: percent(result?.rates[id]?.rate ?? 0, 1) }} />
        ))}
      </div>
      <p role="status">
        {done ? (
          <Badge tone={favoured ? 'warn' : 'good'} icon={favoured ? 'alert' : 'check'}>
            {favoured ? `Favours the ${favoured.name}` : 'Fair'}, say the bots
          </Badge>
        ) : (
          <Badge icon="dice">The bots are playing</Badge>
        )}
      </p>
      {record && (
        <p className="small">
          <strong>{recordInWords(record)}</strong>
        </p>
      )}
      <p className="small muted balance-notes">{result && notesOn(result, bots)}</p>
    </div>
  );
}

function notesOn({ games, rounds, days, rates, exact }: Report, bots: BotKind): string {
  const draws = rates.draw?.rate ?? 0;
  const length = days.mean < 2 ? `${(days.mean * 24).toFixed(1)} hours` : `${Math.round(days.mean)} days`;
  return [
    `From ${games.toLocaleString('en')} games played by ${bots} bots,`,
    bots === 'human'
      ? 'which are tuned to real forum games. The range allows for luck, and for how far they may be from people.'
      : 'with 95% intervals. People play differently.',
    `A game takes ${rounds.mean.toFixed(1)} rounds on average, or about ${length}.`,
    draws >= 0.005 && `${percent(draws)} end in a draw.`,
    exact && `With random lynches the town wins exactly ${percent(exact.town, 2)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
