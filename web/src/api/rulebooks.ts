import type { UseQueryResult } from '@tanstack/react-query';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { useAnswer } from './queries.ts';

export function useRulebooks(): UseQueryResult<Rulebook[]> {
  return useAnswer('GET /rulebooks', undefined, { staleTime: Number.POSITIVE_INFINITY });
}

const SUITS: Record<string, string> = {
  classic: 'Best for a first game: there is nothing to set up.',
  deathmatch: 'Best for a group that knows Mafia and wants a twist.',
  standard: 'Best if you have a role list, or know forum Mafia.',
};

/** Advice for somebody who has never had to choose a book. */
export function whoItSuits(rules: string): string {
  return SUITS[rules] ?? '';
}
