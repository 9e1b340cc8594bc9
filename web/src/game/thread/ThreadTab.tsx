import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { useLocation } from 'react-router';
import type { Game } from '../../../../src/protocol/api/games.ts';
import { useSessionEnded } from '../../api/session.ts';
import { useSeenSetup } from '../../tools/verify/entropy.ts';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { Ending } from '../ending/Ending.tsx';
import { Confirming } from '../lobby/Confirming.tsx';
import { JoinButtons } from '../lobby/JoinButtons.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { ShortRoster } from '../players/ShortRoster.tsx';
import { SeatAtRisk, Vacancy } from '../players/Vacancy.tsx';
import { useVenue } from '../venue.ts';
import { LiveCounts } from '../votes/Count.tsx';
import { FeedView } from './FeedView.tsx';
import { FilterBar, useFilter } from './FilterBar.tsx';
import { PracticeHint } from './PracticeHint.tsx';

export function ThreadTab(): ReactElement {
  const { game } = useGame();
  const location = useLocation();
  const filter = useFilter();
  const linked = useMemo(() => {
    const post = Number(/^#post-(\d+)$/.exec(location.hash)?.[1]);
    return post > 0 ? { post } : null;
  }, [location]);
  const thread = game.feeds.find(({ kind }) => kind === 'thread');
  const { stage } = game.summary;
  const { ThreadNote } = useVenue();
  const practice = game.summary.kind === 'practice';
  const isFirstPhase = game.table.phase?.number === 1;
  const begun = stage === 'playing' || stage === 'over';
  const [seenSetup, keepSetup] = useSeenSetup(game.commitment);
  useEffect(() => {
    if (!seenSetup && game.setupCommitment && stage === 'playing') keepSetup(game.setupCommitment);
  });

  return (
    <div className="game-split" data-aside={begun}>
      <div className="game-main">
        {stage === 'sign-ups' && !ThreadNote && <Lobby />}
        {stage === 'confirming' && !ThreadNote && <Confirming />}
        {ThreadNote && !begun && <ThreadNote />}
        {stage === 'playing' && <Vacancy />}
        {practice && isFirstPhase && <PracticeHint />}
        <h2 className={begun ? 'visually-hidden' : 'ruled'}>The thread</h2>
        {filter && <FilterBar filter={filter} />}
        {thread && (
          <FeedView
            key={JSON.stringify(filter)}
            feed={thread}
            filter={filter}
            linked={linked}
            resumes={begun}
            empty={filter ? 'No post fits' : 'Nobody has spoken yet'}
          >
            {stage === 'over' && <Ending />}
            <div className="narrow-only">
              <LiveCounts />
            </div>
            {practice && !isFirstPhase && <PracticeHint />}
            {game.you?.needsReplacement && <SeatAtRisk />}
            {stage === 'playing' && (ThreadNote ? <ThreadNote /> : <Silence writable={thread.writable} />)}
          </FeedView>
        )}
      </div>
      {begun && (
        <section className="game-aside stack" aria-label="At a glance">
          <LiveCounts />
          <ShortRoster />
        </section>
      )}
    </div>
  );
}

function Silence({ writable }: { writable: boolean }): ReactNode {
  const { game } = useGame();
  const ended = useSessionEnded();
  if (writable || ended) return null;
  return (
    <Callout tone="plain" icon="mute">
      <div className="stack stack-tight">
        <p>{whySilent(game)}</p>
        <JoinButtons />
      </div>
    </Callout>
  );
}

function whySilent({ you, hand, table }: Game): string {
  if (you?.standing === 'reserve') return 'You are on the reserve list, and can post once you take a seat.';
  if (you?.standing === 'replaced') return 'You have been replaced. Read along, and keep what you know to yourself.';
  if (!hand) return 'You are watching. Only the players post here.';
  if (hand.voice === 'silent')
    return 'You are dead, and can post here again when the game is over. The graveyard is under Private.';
  return table.threadOpen ? 'The thread is closed for now.' : `The thread is closed until ${table.phase?.label} ends.`;
}
