import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { call } from '../api/client.ts';
import { Avatars } from '../ui/Avatar.tsx';
import { useGame } from './context.ts';

const AVATARS = 'GET /games/:game/avatars';

export function GameAvatars({ children }: { children: ReactNode }): ReactElement {
  const { game, address } = useGame();
  // Asked again whenever somebody comes, goes or takes another name.
  const cast = [game.members.map(({ name }) => name), game.table.seats.map(({ name }) => name)];
  const { data } = useQuery({
    queryKey: [AVATARS, address, cast],
    queryFn: () => call(AVATARS, address),
    placeholderData: keepPreviousData,
  });
  return <Avatars value={data}>{children}</Avatars>;
}
