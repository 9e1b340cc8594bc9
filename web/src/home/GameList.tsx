import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { GameSummary } from '../../../src/protocol/api/games.ts';
import { outcomeInWords } from '../../../src/protocol/outcome.ts';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { venueOf } from '../../../src/protocol/venue.ts';
import { counted, listed } from '../../../src/protocol/wording.ts';
import { useRulebooks } from '../api/rulebooks.ts';
import { Badge, Stamp } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Countdown, LocalTime } from '../ui/Time.tsx';
import { openDutiesOf, SealedDuty } from './duties.tsx';

const SHOWN_AT_FIRST = 6;
const stageNames = { 'sign-ups': 'Sign-ups', confirming: 'Confirming roles', playing: 'Playing', over: 'Over' };
const haltNames = {
  paused: 'Paused',
  review: 'With the host for review',
  relay: 'Waiting for the thread',
  broken: 'Stopped by a fault',
};

type GameListProps = {
  title: string;
  games: GameSummary[] | undefined /** Your games in progress, which are all shown. */;
  yours?: boolean;
};

export function GameList({ title, games = [], yours = false }: GameListProps): ReactNode {
  const [unfolded, setUnfolded] = useState(yours);
  const books = useRulebooks().data;
  if (games.length === 0) return null;
  const shown = unfolded ? games : games.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="stack ruled" aria-label={title}>
      <h2>{title}</h2>
      <ul className="plain-list case-files">
        {shown.map((game) => (
          <CaseFile key={game.id} game={game} yours={yours} book={books?.find(({ id }) => id === game.rules)} />
        ))}
      </ul>
      {shown.length < games.length && (
        <Button variant="quiet" icon="chevron-down" onClick={() => setUnfolded(true)}>
          Show all {games.length}
        </Button>
      )}
    </section>
  );
}

type CaseFileProps = { game: GameSummary; book: Rulebook | undefined; yours: boolean };

function CaseFile({ game, book, yours }: CaseFileProps): ReactElement {
  const { id, title, rules, kind, stage, hosts, players, cap } = game;
  const waitsFor = openDutiesOf(game);
  const seats = stage === 'sign-ups' && cap ? `${players} of ${cap} players` : counted(players, 'player');
  return (
    <li className="case-file" data-rules={rules}>
      <p className="case-file-tab kicker">
        {[book?.name ?? rules, venueOf({ kind }).label].filter(Boolean).join(' · ')}
      </p>
      <div className="case-file-body">
        <h3>
          <Link to={`/games/${id}`}>{title}</Link>
        </h3>
        <p className="muted small">
          {seats}
          {kind !== 'practice' && hosts.length > 0 && ` · hosted by ${listed(hosts)}`}
        </p>
        {stage === 'over' ? <Verdict game={game} book={book} /> : <Progress game={game} />}
        {waitsFor.length > 0 && (
          <ul className="plain-list case-file-waits" aria-label="Waiting for you">
            {waitsFor.map((task) => (
              <li key={task}>
                <Icon name="arrow-right" size={16} /> {task}
              </li>
            ))}
          </ul>
        )}
        {yours && stage === 'playing' && <SealedDuty game={game} />}
      </div>
    </li>
  );
}

function Progress({ game }: { game: GameSummary }): ReactElement {
  const { deadline, halt } = game.clock;
  return (
    <div className="row small">
      <strong>{game.phase ?? stageNames[game.stage]}</strong>
      {halt && <Badge tone="warn">{haltNames[halt]}</Badge>}
      {deadline && !halt && game.kind !== 'practice' && (
        <>
          <span>
            <Icon name="clock" size={16} /> <Countdown until={deadline} /> left
          </span>
          <span className="muted">
            <LocalTime time={deadline} />
          </span>
        </>
      )}
      {game.needsReplacement && <Badge tone="info">Needs a replacement</Badge>}
    </div>
  );
}

function Verdict({ game: { winner, outcome }, book }: { game: GameSummary; book: Rulebook | undefined }): ReactElement {
  return (
    <p>
      <Stamp tone={winner === null ? 'plain' : undefined}>
        {outcome ?? outcomeInWords(book ?? { sides: [] }, winner)}
      </Stamp>
    </p>
  );
}
