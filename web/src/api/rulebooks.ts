import type { UseQueryResult } from '@tanstack/react-query';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { useAnswer } from './queries.ts';

export function useRulebooks(): UseQueryResult<Rulebook[]> {
  return useAnswer('GET /rulebooks', undefined, { staleTime: Number.POSITIVE_INFINITY });
}
