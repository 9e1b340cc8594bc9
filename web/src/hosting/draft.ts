import type { Hosting } from '../../../src/protocol/api/games.ts';
import type { Sent } from '../../../src/protocol/api/index.ts';
import type { SetupDraft } from '../../../src/protocol/setup.ts';
import { usualHosting } from './HostingFields.tsx';

/** The new-game form. It keeps a setup per rulebook, so that a look at another book loses nothing. */
export type Draft = {
  rules: string | null;
  setups: Record<string, SetupDraft>;
  hosting: Hosting;
  sighted: boolean;
  relay: boolean;
  players: string;
  threadUrl: string;
};

export const blankDraft: Draft = {
  rules: null,
  setups: {},
  hosting: usualHosting,
  sighted: false,
  relay: false,
  players: '',
  threadUrl: '',
};

export function requestOf(draft: Draft, setup: SetupDraft): Sent<'POST /games', 'body'> {
  const { hosting, sighted, players, threadUrl } = draft;
  if (!draft.relay) return { setup, hosting, sighted };
  const relay = { players, threadUrl: threadUrl.trim() || undefined };
  return { setup, hosting: { ...hosting, cap: null, startsAt: null }, sighted, relay };
}
