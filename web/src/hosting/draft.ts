import { Hosting } from '../../../src/protocol/api/games.ts';
import type { Sent } from '../../../src/protocol/api/index.ts';
import type { SetupDraft } from '../../../src/protocol/setup.ts';
import type { SetupFile } from '../tools/setup/cap.ts';
import { fieldsIn, repairSetups } from '../tools/setup/loading.ts';
import { spelledOut } from '../tools/setup/roles/list.ts';
import { usualHosting } from './HostingFields.tsx';
import { type TypedVoteSettings, voteSettingsOf } from './VoteFields.tsx';

/** The new-game form. It keeps a setup per rulebook, so that a look at another book loses nothing. */
export type Draft = TypedVoteSettings & {
  rules: string | null;
  setups: Record<string, SetupFile>;
  hosting: Hosting;
  sighted: boolean;
  relay: boolean;
  bridged: boolean;
  players: string;
  threadUrl: string;
};

export const blankDraft: Draft = {
  rules: null,
  setups: {},
  hosting: usualHosting,
  sighted: false,
  relay: false,
  bridged: false,
  players: '',
  threadUrl: '',
  plainVotes: false,
  voteWords: '',
};

/** Keeps whatever is sound in a stored draft. */
export function repairDraft(found: unknown): Draft {
  const { rules, setups, hosting, ...rest } = fieldsIn(found);
  const chosen = fieldsIn(hosting);
  // A text that is too long is still its author's to shorten.
  const isText = (name: string): boolean => ['title', 'description'].includes(name) && typeof chosen[name] === 'string';
  const settings = Object.entries(Hosting.shape).flatMap(([name, schema]) =>
    isText(name) || schema.safeParse(chosen[name]).success ? [[name, chosen[name]]] : [],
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

export function kindOf({ relay, bridged }: Draft): 'relay' | 'bridged' | 'hosted' {
  return relay ? 'relay' : bridged ? 'bridged' : 'hosted';
}

function dealsOwnRoles(setup: SetupDraft): boolean {
  return Boolean(spelledOut(setup).ownRoles?.length);
}

/** Why this setup's host cannot be blind, if they cannot. */
export function whySighted(setup: SetupDraft): string | null {
  if (dealsOwnRoles(setup)) return 'You rule on roles of your own by hand, so each result waits for your review.';
  return setup.closed ? 'You know the roles of your closed setup.' : null;
}

/** The form's answers, with those that the setup decides. */
export function answersFor(draft: Draft, setup: SetupDraft): Pick<Draft, 'hosting' | 'sighted'> {
  const sighted = draft.sighted || whySighted(setup) !== null;
  const holdForReview = sighted && (draft.hosting.holdForReview || dealsOwnRoles(setup));
  return { sighted, hosting: { ...draft.hosting, holdForReview } };
}

export function requestOf(draft: Draft, setup: SetupDraft): Sent<'POST /games', 'body'> {
  const { players, threadUrl } = draft;
  const { hosting, sighted } = answersFor(draft, setup);
  if (!draft.relay) return { setup, hosting, sighted, bridged: draft.bridged || undefined };
  const relay = { players, threadUrl: threadUrl.trim() || undefined, ...voteSettingsOf(draft) };
  return { setup, hosting: { ...hosting, cap: null, startsAt: null }, sighted, relay };
}
