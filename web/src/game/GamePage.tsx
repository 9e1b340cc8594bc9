import './game.css';
import { lazy, type ReactElement, Suspense, useEffect, useMemo, useState } from 'react';
import { Navigate, Route, Routes, useLocation, useParams, useSearchParams } from 'react-router';
import type { Game } from '../../../src/protocol/api/games.ts';
import { isRefusal } from '../api/client.ts';
import { refresh, useAnswer } from '../api/queries.ts';
import { useAccount, useDoor } from '../api/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Page, useTitle } from '../ui/Page.tsx';
import { Empty, Loaded, Loading } from '../ui/States.tsx';
import { useVisible } from '../ui/visibility.ts';
import { type Address, GameContext } from './context.ts';
import { ImportNotice } from './ending/Keepsakes.tsx';
import { GameAvatars } from './GameAvatars.tsx';
import { GameBar, GameHead } from './GameBar.tsx';
import { useLive } from './live.ts';
import { HiddenNotice } from './Oversight.tsx';
import { PlayersTab } from './players/PlayersTab.tsx';
import { PrivateTab } from './private/PrivateTab.tsx';
import { RulesTab } from './RulesTab.tsx';
import { forgetPlaces } from './thread/places.ts';
import { ThreadTab } from './thread/ThreadTab.tsx';
import { partsOf } from './venue.ts';
import { VotesTab } from './votes/VotesTab.tsx';

const DeskTab = lazy(async () => ({ default: (await import('./desk/DeskTab.tsx')).DeskTab }));
const ForumPostTab = lazy(async () => ({ default: (await import('../relay/ForumPostTab.tsx')).ForumPostTab }));
const RecapTab = lazy(async () => ({ default: (await import('./ending/RecapTab.tsx')).RecapTab }));

export function GamePage(): ReactElement {
  const { id = '' } = useParams();
  const invitation = useSearchParams()[0].get('invitation') ?? undefined;
  const address = useMemo(() => ({ params: { game: id }, query: { invitation } }), [id, invitation]);
  const query = useAnswer('GET /games/:game', address);
  if (isRefusal(query.error, 'not-found')) return <NoSuchGame />;
  return (
    <Loaded query={query}>
      {(game) => <OpenGame key={id} game={game} address={address} skew={Date.parse(game.now) - query.dataUpdatedAt} />}
    </Loaded>
  );
}

function OpenGame({ game, address, skew }: { game: Game; address: Address; skew: number }): ReactElement {
  useTitle(game.summary.title);
  const down = useLive(address);
  const [unsealed, unseal] = useSeal();
  const { Tabs } = partsOf(game.summary);
  const isMember = game.you !== null;
  useEffect(() => forgetPlaces, []);
  // A member who is one no longer has most likely lost their session.
  useEffect(() => (isMember ? () => void refresh('GET /session') : undefined), [isMember]);

  function link(tab: string, query: Record<string, string> = {}): string {
    const { invitation } = address.query;
    const search = new URLSearchParams({ ...(invitation && { invitation }), ...query }).toString();
    return `/games/${game.summary.id}${tab && `/${tab}`}${search && `?${search}`}`;
  }

  return (
    <GameContext value={{ game, address, link, unsealed, unseal }}>
      <GameAvatars>
        <div className="game" data-rules={game.summary.rules}>
          <GameHead />
          <GameBar skew={skew} down={down} />
          <div className="game-body">
            <ImportNotice />
            <HiddenNotice />
            <Suspense fallback={<Loading />}>
              <Routes>
                <Route index element={<ThreadTab />} />
                <Route path="votes" element={<VotesTab />} />
                <Route path="players" element={<PlayersTab />} />
                <Route path="private" element={<PrivateTab />} />
                <Route path="rules" element={<RulesTab />} />
                {game.you?.host && <Route path="desk" element={<DeskTab />} />}
                {game.hands && <Route path="recap" element={<RecapTab />} />}
                {!Tabs && <Route path="forum/:number" element={<ForumPostTab />} />}
                <Route path="*" element={Tabs ? <Tabs /> : <Navigate to={link('')} replace />} />
              </Routes>
            </Suspense>
          </div>
        </div>
      </GameAvatars>
    </GameContext>
  );
}

/** Secrets are sealed again on leaving their tab, or the window. */
function useSeal(): [string | null, (part: string | null) => void] {
  const [unsealed, unseal] = useState<string | null>(null);
  const visible = useVisible();
  const { pathname } = useLocation();
  useEffect(() => {
    if (!visible || !pathname.endsWith('/private')) unseal(null);
  }, [visible, pathname]);
  return [unsealed, unseal];
}

function NoSuchGame(): ReactElement {
  const signIn = useDoor('/sign-in');
  const way = useAccount() ? <ButtonLink to="/">Your games</ButtonLink> : <ButtonLink to={signIn}>Sign in</ButtonLink>;
  return (
    <Page width="narrow" title="No such game">
      <Empty icon="folder" title="The file is missing" action={way}>
        An invite-only game opens only for its members, or by its whole invitation link. A practice game expires.
      </Empty>
    </Page>
  );
}
