import './balance.css';
import { type ReactElement, useState } from 'react';
import { listed } from '../../../../src/protocol/wording.ts';
import { rulesetFor } from '../../../../src/rulesets/registry.ts';
import type { EarliestLoss } from '../../../../src/simulation/earliest-loss.ts';
import { points, type Report, swingInWords } from '../../../../src/simulation/report.ts';
import type { DealtSetup } from '../../../../src/simulation/trial.ts';
import { type Worth, worthOfRoles } from '../../../../src/simulation/worth.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { type Experiment, GAMES_AN_ESTIMATE } from './Estimate.tsx';
import { useJob } from './job.ts';
import { earliestLossesOf, measure } from './measure.ts';

type Found = { start: Report; losses: EarliestLoss[]; worths: Worth[] };

/** What a reviewer asks of a setup. Nobody else may look a closed one over, so that gets it unasked. */
export function ReviewFold(props: Experiment): ReactElement {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? props.setup.closed === true;
  return (
    <>
      <div className="row">
        <Button icon="search" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
          {props.setup.variants ? 'How it can go' : 'What each role is worth'}
        </Button>
      </div>
      {isOpen && <Review {...props} />}
    </>
  );
}

function Review({ setup, bots }: Experiment): ReactElement {
  const { result, done, error } = useJob<Found>(JSON.stringify([setup, bots]), async (signal, show) => {
    const play = (tried: DealtSetup): Promise<Report> => measure(tried, { bots, games: GAMES_AN_ESTIMATE, signal });
    const found = { start: await play(setup), losses: await earliestLossesOf(setup), worths: [] };
    show(found);
    return { ...found, worths: await worthOfRoles(found.start, play, (worths) => show({ ...found, worths })) };
  });
  if (error) return <Problem error={error} />;
  const { roles, sides } = rulesetFor(setup).book;
  const nameOf = (id: string): string => [...roles, ...sides].find((each) => each.id === id)?.name ?? id;
  const losses = result?.losses.flatMap(({ side, phase }) => (phase ? `the ${nameOf(side)} in ${phase}` : [])) ?? [];

  return (
    <div className="stack stack-tight small" aria-busy={!done}>
      {result && <p>{swingInWords(result.start.swing)}</p>}
      {losses.length > 0 && <p>The earliest that each side can lose: {listed(losses)}.</p>}
      {result && result.worths.length > 0 && (
        <table className="balance-worth">
          <caption className="muted">
            The change in the town’s chance without each role, in points, with its 95% margin
          </caption>
          <tbody>
            {result.worths.map(({ role, without, townChance }) => (
              <tr key={role}>
                <th scope="row">
                  {nameOf(role)} <span className="muted">as a {nameOf(without)}</span>
                </th>
                <td>
                  {townChance ? <strong>{points(townChance.change)}</strong> : 'no game'}
                  {townChance && <span className="muted"> ± {Math.round(100 * townChance.margin)}</span>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!done && <p className="muted">The bots are {result ? 'trying it without each role' : 'playing'}…</p>}
    </div>
  );
}
