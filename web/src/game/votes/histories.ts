import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { PublicNotice } from '../../../../src/protocol/notice.ts';
import { type BallotHistory, historyOf } from '../../../../src/view/history.ts';
import { call } from '../../api/client.ts';
import { queryClient, queryKey } from '../../api/queries.ts';
import { useGame } from '../context.ts';

const NOTICES = 'GET /games/:game/notices';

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
