import { holderOf } from '../names.ts';
import { PlayedBy } from '../players/PlayedBy.tsx';
import './ending.css';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { listed } from '../../../../src/protocol/wording.ts';
import { useAction } from '../../api/queries.ts';
import { useStartPractice } from '../../home/startPractice.tsx';
import { Avatar } from '../../ui/Avatar.tsx';
import { Stamp } from '../../ui/Badge.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { fateOf, roleName, sideTone, verdictOf } from '../names.ts';
import { Keepsakes } from './Keepsakes.tsx';

export function Ending({ inRecap = false }: { inRecap?: boolean }): ReactNode {
  const { game, link } = useGame();
  const { ending, seats, winners } = game.table;
  if (!ending) return null;
  const cast = seats.map((seat, id) => ({ ...seat, won: winners.includes(id), holder: holderOf(game, id) }));
  const hasWinners = (id: string): boolean => cast.some(({ side, won }) => won && side === id);
  const rank = (id: string): number => Number(id === ending.winner) + Number(hasWinners(id));
  const sides = game.rulebook.sides
    .filter(({ id }) => seats.some(({ side }) => side === id))
    .sort((a, b) => rank(b.id) - rank(a.id));
  const others = cast.flatMap(({ won, side, name }) => (won && side !== ending.winner ? name : []));
  const hasWon = game.hand !== null && winners.includes(game.hand.seat);
  const decided = hasWon || (ending.winner !== null && ending.winner !== 'draw');
  return (
    <section className="ending card stack" aria-label="The ending">
      <div className="ending-head">
        <p className="kicker">Case closed</p>
        <h2>{verdictOf(game)}</h2>
        {others.length > 0 && <p>Winning by their own aim: {listed(others)}.</p>}
        {game.hand && decided && <p className="muted">{hasWon ? 'You won.' : 'You lost this one.'}</p>}
      </div>
      <div className="columns">
        {sides.map(({ id, name }) => (
          <div key={id} className="stack stack-tight">
            <h3 className="row row-apart">
              {name} {hasWinners(id) && <Stamp tone={sideTone(game, id)}>Winners</Stamp>}
            </h3>
            <ul className="cast plain-list">
              {cast
                .filter(({ side }) => side === id)
                .map((seat) => (
                  <li key={seat.name}>
                    <Avatar name={seat.name} dead={!!seat.death} />
                    <p>
                      <strong>{seat.name}</strong>, {roleName(game, seat.role ?? '')}
                      {seat.holder && <PlayedBy member={seat.holder} />}
                      <span className="muted small">
                        {fateOf(seat)}
                        {hasWinners(id) && !seat.won && '. Did not win'}
                      </span>
                    </p>
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
      <div className="row">
        {!inRecap && (
          <ButtonLink to={link('recap')} variant="primary" icon="newspaper">
            What really happened
          </ButtonLink>
        )}
        {game.summary.kind === 'practice' ? <PlayAgain /> : <Rematch />}
      </div>
      <Keepsakes />
    </section>
  );
}

function PlayAgain(): ReactElement {
  const { rules } = useGame().game.summary;
  const { start, starting, obstacle } = useStartPractice();
  return (
    <>
      <Button icon="refresh" busy={starting !== null} onClick={() => start(rules)}>
        Play again
      </Button>
      {obstacle}
    </>
  );
}

function Rematch(): ReactElement | null {
  const { game, address } = useGame();
  const navigate = useNavigate();
  const rematch = useAction('POST /games/:game/rematch', { onSuccess: ({ id }) => navigate(`/games/${id}`) });
  if (game.summary.kind !== 'hosted' || !(game.hand || game.you?.host || (game.you && game.rematch))) return null;
  return (
    <>
      <Button icon="refresh" busy={rematch.isPending} onClick={() => rematch.mutate({ params: address.params })}>
        {game.rematch ? 'Go to the rematch' : 'Rematch'}
      </Button>
      <Problem error={rematch.error} />
    </>
  );
}
