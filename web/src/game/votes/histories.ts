import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { PublicNotice } from '../../../../src/protocol/notice.ts';
import { type BallotHistory, historyOf } from '../../../../src/view/history.ts';
import { call } from '../../api/client.ts';
import { queryClient, queryKey } from '../../api/queries.ts';
import { useGame } from '../context.ts';

const NOTICES = 'GET /games/:game/notices';

/** The ballots up to the latest replacement, fetched only if a seat may have changed hands, and once for each that does. */
export function useEarlierHolders(): BallotHistory[] {
  const { game, address } = useGame();
  const { seats } = game.table;
  const query = useQuery({
    queryKey: ['holders', address, seats.map(({ name }) => name)],
    queryFn: async () => historyOf(await call(NOTICES, address)),
    enabled: seats.some(({ aliases }) => aliases.length > 0),
    staleTime: Infinity,
  });
  return query.data ?? [];
}

/** Every ballot so far. Only the notices that are new since the last look are fetched. */
export function useHistories(): UseQueryResult<BallotHistory[]> {
  const { game, address } = useGame();
  const key = queryKey(NOTICES, address);
  const query = useQuery({
    queryKey: key,
    async queryFn() {
      const known = queryClient.getQueryData<PublicNotice[]>(key) ?? [];
      return [...known, ...(await call(NOTICES, { ...address, query: { ...address.query, after: known.length } }))];
    },
    select: historyOf,
  });
  const { isSuccess, refetch } = query;
  const behindBy = game.table.cursor - (queryClient.getQueryData<PublicNotice[]>(key)?.length ?? 0);
  useEffect(() => {
    if (isSuccess && behindBy > 0) void refetch();
  }, [behindBy, isSuccess, refetch]);
  return query;
}
