import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { possibleRoles } from '../../../src/protocol/seats.ts';
import { useAnswer } from '../api/queries.ts';
import { Fold } from '../ui/Card.tsx';
import { Loaded } from '../ui/States.tsx';
import { useGame } from './context.ts';
import { HiddenRoles } from './lobby/SetupSummary.tsx';
import { GameOversight } from './Oversight.tsx';
import { Markup } from './thread/Markup.tsx';
import { threadRules } from './thread/thread-rules.ts';

export function RulesTab(): ReactElement {
  const { game, address } = useGame();
  const rules = useAnswer('GET /games/:game/rules', address);
  const isSecret = game.setup.closed && game.summary.stage !== 'over';
  return (
    <div className="game-column stack stack-loose">
      <div className="stack stack-tight">
        <h2>The rules of this game</h2>
        {!game.rulebook.secretSetups && <p className="muted">{game.rulebook.blurb}</p>}
        <Markup text={game.hosting.description} />
        {game.rulebook.modifiers && (
          <p>
            <Link to="/roles">Every ability, and how they meet</Link>
          </p>
        )}
        {isSecret && game.hands && <HiddenRoles />}
        {threadRules(game.hosting).map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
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
      {!isSecret && <RoleCards />}
      <section className="stack stack-tight ruled">
        <h3>The dice</h3>
        <p>
          Every draw follows from a secret seed, mixed with a random value from each player’s browser. This fingerprint
          of the seed has been public since the game was created, so the seed cannot be swapped.
        </p>
        <p className="fingerprint">{game.commitment}</p>
        {game.setupCommitment && (
          <>
            <p>The closed setup is sealed with the same seed. The archive shows whether the one played is this one.</p>
            <p className="fingerprint">{game.setupCommitment}</p>
          </>
        )}
        {game.seed && <p>The seed, now that the game is over:</p>}
        {game.seed && <p className="fingerprint">{game.seed}</p>}
      </section>
      <GameOversight />
    </div>
  );
}

/** Where hosts compose the roles, the book's own page cannot hold their cards. */
function RoleCards(): ReactNode {
  const { rulebook, setup } = useGame().game;
  const possible = possibleRoles(setup);
  const roles = rulebook.roles.filter(({ id }) => possible.some((counts) => counts[id]));
  if (!rulebook.modifiers || roles.length === 0) return null;
  return (
    <section className="stack stack-tight ruled">
      <h3>The role cards</h3>
      {roles.map(({ id, name, card }) => (
        <Fold key={id} title={name}>
          <p className="role-text">{card}</p>
        </Fold>
      ))}
    </section>
  );
}
