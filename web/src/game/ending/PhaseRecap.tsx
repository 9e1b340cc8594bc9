import './recap.css';
import type { ReactElement } from 'react';
import type { RecapPhase } from '../../../../src/protocol/picture.ts';
import { counted, listed } from '../../../../src/protocol/wording.ts';
import { stepsOf, tableIn } from '../../../../src/view/recap.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { GameContext, useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { Count } from '../votes/Count.tsx';
import { VisitMap } from './VisitMap.tsx';

export function PhaseRecap({ recap }: { recap: RecapPhase }): ReactElement {
  const context = useGame();
  const game = { ...context.game, table: tableIn(context.game.table, recap) };
  return (
    <GameContext value={{ ...context, game }}>
      <Events recap={recap} />
    </GameContext>
  );
}

function Events({ recap }: { recap: RecapPhase }): ReactElement {
  const { visits, deaths, draws, hostActs, counts } = recap;
  const steps = stepsOf(recap);
  return (
    <div className="stack">
      {visits.length > 0 && <VisitMap visits={visits} deaths={deaths} />}
      {counts.length > 0 && (
        <div className="columns recap-counts">
          {counts.map((count) => (
            <Count key={count.label} {...count} label={`${count.label} vote`} />
          ))}
        </div>
      )}
      {[...steps.entries()].map(([place, { title, explanations }]) => (
        <div key={place} className="stack stack-tight">
          {title && <h4 className="kicker">{title}</h4>}
          <ul className="recap-lines plain-list">
            {[...explanations.entries()].map(([order, { seat, text, rule }]) => (
              <li key={order}>
                <Icon name={!title && seat !== null && deaths.includes(seat) ? 'skull' : 'arrow-right'} />
                <p>
                  {text} <span className="recap-rule">{rule}</span>
                </p>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {steps.some(({ title }) => title) && <Morning deaths={deaths} />}
      <ul className="recap-lines plain-list">
        {[...draws.entries()].map(([order, { question, result, chance }]) => (
          <li key={`drawn ${order}`}>
            <Icon name="dice" />
            <p>
              {question} <strong>{result}</strong> <Badge tone="info">Chance {chance}</Badge>
            </p>
          </li>
        ))}
      </ul>
      {hostActs.length > 0 && (
        <Fold title="What the host did" hint={counted(hostActs.length, 'act')}>
          {[...hostActs.entries()].map(([order, { text, reason }]) => (
            <p key={order}>
              {text} <span className="recap-rule">{reason}</span>
            </p>
          ))}
        </Fold>
      )}
    </div>
  );
}

function Morning({ deaths }: Pick<RecapPhase, 'deaths'>): ReactElement {
  const { game } = useGame();
  return (
    <p className="row">
      <Icon name={deaths.length > 0 ? 'skull' : 'sun'} />
      <strong>{listed(deaths.map((seat) => nameOf(game, seat))) || 'Nobody'} died.</strong>
    </p>
  );
}
