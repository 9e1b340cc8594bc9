import type { ReactElement } from 'react';
import { useAnswer } from '../api/queries.ts';
import { Loaded } from '../ui/States.tsx';
import { useGame } from './context.ts';
import { Markup } from './thread/Markup.tsx';

export function RulesTab(): ReactElement {
  const { game, address } = useGame();
  const rules = useAnswer('GET /games/:game/rules', address);
  return (
    <div className="game-column stack stack-loose">
      <div className="stack stack-tight">
        <h2>The rules of this game</h2>
        <p className="muted">{game.rulebook.blurb}</p>
        <Markup text={game.hosting.description} />
      </div>
      <Loaded query={rules}>
        {(sections) =>
          sections.map(({ title, points }) => (
            <section key={title} className="stack stack-tight ruled">
              <h3>{title}</h3>
              <ul className="rules-points">
                {points.map((point) => (
                  <li key={point}>{point}</li>
                ))}
              </ul>
            </section>
          ))
        }
      </Loaded>
      <section className="stack stack-tight ruled">
        <h3>The dice</h3>
        <p>
          Every draw follows from a secret seed, mixed with a random value from each player’s browser. This fingerprint
          of the seed has been public since the game was created, so the seed cannot be swapped.
        </p>
        <p className="fingerprint">{game.commitment}</p>
        {game.seed && <p>The seed, now that the game is over:</p>}
        {game.seed && <p className="fingerprint">{game.seed}</p>}
      </section>
    </div>
  );
}
