import { Hosting } from '../../../src/protocol/api/games.ts';
import type { Sent } from '../../../src/protocol/api/index.ts';
import type { SetupDraft } from '../../../src/protocol/setup.ts';
import type { SetupFile } from '../tools/setup/cap.ts';
import { fieldsIn, repairSetups } from '../tools/setup/loading.ts';
import { usualHosting } from './HostingFields.tsx';

/** The new-game form. It keeps a setup per rulebook, so that a look at another book loses nothing. */
export type Draft = {
  rules: string | null;
  setups: Record<string, SetupFile>;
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

/** Keeps whatever is sound in a stored draft. */
export function repairDraft(found: unknown): Draft {
  const { rules, setups, hosting, ...rest } = fieldsIn(found);
  const chosen = fieldsIn(hosting);
  const settings = Object.entries(Hosting.shape).flatMap(([name, schema]) =>
    schema.safeParse(chosen[name]).success ? [[name, chosen[name]]] : [],
  );
  const others = Object.entries(rest).filter(([name, value]) => typeof value === typeof fieldsIn(blankDraft)[name]);
  return {
    ...blankDraft,
    ...Object.fromEntries(others),
    rules: typeof rules === 'string' ? rules : null,
    setups: repairSetups(setups),
    hosting: { ...usualHosting, ...Object.fromEntries(settings) },
  };
}

export function requestOf(draft: Draft, setup: SetupDraft): Sent<'POST /games', 'body'> {
  const { hosting, sighted, players, threadUrl } = draft;
  if (!draft.relay) return { setup, hosting, sighted };
  const relay = { players, threadUrl: threadUrl.trim() || undefined };
  return { setup, hosting: { ...hosting, cap: null, startsAt: null }, sighted, relay };
}
