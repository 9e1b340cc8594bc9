import { type ReactElement, useState } from 'react';
import type { RecapPhase } from '../../../../src/protocol/picture.ts';
import { useAnswer } from '../../api/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { Ending } from './Ending.tsx';
import { PhaseRecap } from './PhaseRecap.tsx';

export function RecapTab(): ReactElement {
  const { game } = useGame();
  const [asked, setAsked] = useState(false);
  if (game.summary.stage !== 'over' && !asked) {
    return (
      <Empty
        icon="lock"
        title="The story so far"
        action={
          <Button icon="eye" onClick={() => setAsked(true)}>
            Show it
          </Button>
        }
      >
        Every visit, draw and death, with the secrets left in.
      </Empty>
    );
  }
  return (
    <div className="game-column stack stack-loose">
      <Ending inRecap />
      <h2>What really happened</h2>
      <Phases />
    </div>
  );
}

function Phases(): ReactElement {
  const { address } = useGame();
  return (
    <Loaded query={useAnswer('GET /games/:game/recap', address)}>
      {(phases) =>
        phases.some(isEventful) ? (
          phases.filter(isEventful).map((recap) => (
            <section key={recap.phase?.number ?? 0} className="stack ruled">
              <h3 className="recap-title">{recap.phase?.label ?? 'The deal'}</h3>
              <PhaseRecap recap={recap} />
            </section>
          ))
        ) : (
          <Empty icon="newspaper" title="Nothing has happened" />
        )
      }
    </Loaded>
  );
}

function isEventful({ phase, visits, draws, explanations, counts, hostActs }: RecapPhase): boolean {
  return [visits, draws, explanations, counts, phase ? hostActs : []].some(({ length }) => length > 0);
}
