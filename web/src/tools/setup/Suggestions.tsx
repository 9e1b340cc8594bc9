import { type ReactElement, useState } from 'react';
import type { RoleCounts } from '../../../../src/protocol/setup.ts';
import { favouredIn, guiltyInWords, guiltyRate, searchFairCounts } from '../../../../src/simulation/fairness.ts';
import { percent, type Report, rolesInWords } from '../../../../src/simulation/report.ts';
import type { DealtSetup } from '../../../../src/simulation/trial.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout, Problem } from '../../ui/States.tsx';
import { type Experiment, GAMES_AN_ESTIMATE } from './Estimate.tsx';
import { useJob } from './job.ts';
import { measure } from './measure.ts';

type SuggestionsProps = Experiment & { isTheBooks: boolean; onUse: (roles: RoleCounts) => void };

/** The book's counts get a fairer alternative unasked; a host's own, at the press of a button. */
export function Suggestions(props: SuggestionsProps): ReactElement {
  const key = JSON.stringify([props.setup, props.bots]);
  const [askedFor, setAskedFor] = useState<string>();
  const isWanted = props.isTheBooks || askedFor === key;
  return (
    <div className="stack stack-tight" aria-live="polite">
      {!props.isTheBooks && (
        <div className="row">
          <Button icon="sliders" onClick={() => setAskedFor(key)}>
            Suggest fair counts
          </Button>
        </div>
      )}
      {isWanted && <Search {...props} />}
    </div>
  );
}

function Search({ setup, bots, isTheBooks, onUse }: SuggestionsProps): ReactElement {
  const { result, error } = useJob<Report[]>(JSON.stringify([setup, bots]), async (signal) => {
    const play = (tried: DealtSetup): Promise<Report> => measure(tried, { bots, games: GAMES_AN_ESTIMATE, signal });
    return searchFairCounts(await play(setup), play);
  });
  if (error) return <Problem error={error} />;
  const best = result?.[0];
  if (!best) return <Callout icon="search">Looking for fairer counts…</Callout>;

  const guilty = guiltyInWords(setup);
  if (JSON.stringify(best.setup) === JSON.stringify(setup)) {
    return (
      <Callout tone={favouredIn(best) ? 'info' : 'good'}>
        The bots found no fairer number of {guilty} for {best.players} players.
        {favouredIn(best) && ' Try other special roles, or another size of table.'}
      </Callout>
    );
  }
  return (
    <Callout icon="sliders">
      <div className="stack stack-tight">
        <p>
          <strong>{isTheBooks ? 'Fairer than the book' : 'Fairer'}:</strong> {rolesInWords(best.setup)}. The {guilty}{' '}
          then win {percent(guiltyRate(best).rate)} of games played by {bots} bots.
        </p>
        <div className="row">
          <Button small onClick={() => onUse(best.setup.roles)}>
            Use these counts
          </Button>
        </div>
      </div>
    </Callout>
  );
}
