import { useSyncExternalStore } from 'react';
import type { Game } from '../../../../src/protocol/api/games.ts';
import type { Receipt } from '../../../../src/protocol/notice.ts';
import { readDevice, useDevice, writeDevice } from '../../api/device.ts';
import { randomHex } from '../../api/random.ts';
import { ownerName, signedInAccount } from '../../api/session.ts';
import { useGame } from '../context.ts';
import { appended, repicked } from './writing.ts';

export type Declared = Pick<Receipt, 'act' | 'said'>;

/** A draft's votes as a post of their own, and the words that they stand for. */
export type VoteAlone = { text: string; said: string[] };

export type Draft = {
  text: string;
  /** Lasts through every edit until a post is known to be stored under it, so no retry can post twice. */
  key: string;
  /** The phase that its votes and orders were written in. */
  phase: number;
  /** The votes and orders last known to be in the text. */
  declared?: Declared[];
  /** The text of a send that has had no answer. */
  unanswered?: string;
  /** Set when that was only the votes. */
  voteAlone?: VoteAlone;
  /** Why the last send failed. */
  failure?: string;
  /** The post that an earlier form of this text became. */
  postedAs?: number;
  /** What did not count in the post before. */
  missed?: Receipt[];
};

type DraftHandle = {
  name: string;
  draft: Draft | null;
  write: (text: string) => void;
  /** Adds words on a line of their own, and calls the feed's composer forward. */
  add: (words: string) => void;
  /** As `add`, but the words take the place of what the draft already declares for this act, or for its rivals. */
  pick: (act: string | null, words: string, rivals?: readonly (string | null)[]) => void;
  /** Makes it a draft of the phase now open. */
  renew: () => void;
  /** Opens the feed's composer, now or when it next comes on screen. */
  call: () => void;
  /** Whether the composer has been called since it last answered. */
  called: boolean;
  answer: () => void;
};

const callListeners = new Set<() => void>();
let calledDraft: string | null = null;

function setCalled(name: string | null): void {
  calledDraft = name;
  for (const listener of callListeners) listener();
}

function watchCalls(listener: () => void): () => void {
  callListeners.add(listener);
  return () => callListeners.delete(listener);
}

/** It goes by the account's name, so that a draft outlasts the deal of an alias. */
export function draftName({ you, summary }: Game, feed: string): string {
  return `draft:${signedInAccount()?.name ?? (you && (ownerName() ?? you.name))}:${summary.id}:${feed}`;
}

/** Changes a draft that exists. One with nothing left to keep or to tell is forgotten. */
export function amendDraft(name: string, patch: Partial<Draft>, base: Draft | null = readDevice(name)): void {
  const draft = base && { ...base, ...patch };
  writeDevice(name, draft?.text || draft?.unanswered || draft?.missed?.length ? draft : null);
}

/** What this account has written for a feed but not sent. It outlives a reload, and is shared between tabs. */
export function useDraft(feed: string): DraftHandle {
  const { game } = useGame();
  const name = draftName(game, feed);
  const draft = useDevice<Draft>(name);
  const called = useSyncExternalStore(watchCalls, () => calledDraft === name);
  const openPhase = game.table.phase?.number ?? 0;
  const current = (): Draft => readDevice(name) ?? { text: '', key: randomHex(), phase: openPhase };

  function write(text: string, before: Draft = current()): void {
    const { key, declared, unanswered, voteAlone, failure } = before;
    // Talk moves on with the game. A vote, or words that could now be their author's last, must be looked at again.
    const isTied = declared?.length || (game.hand && game.hand.voice !== 'living');
    const phase = isTied && before.text ? before.phase : openPhase;
    amendDraft(name, unanswered ? { unanswered, voteAlone, failure } : {}, {
      text,
      key,
      phase,
      declared: text ? declared : [],
    });
  }

  return {
    name,
    draft,
    write,
    add(words) {
      write(appended(current().text, words));
      setCalled(name);
    },
    pick(act, words, rivals = [act]) {
      const before = current();
      const { declared = [] } = before;
      const others = declared.filter((held) => !rivals.includes(held.act));
      const replaced = declared.filter((held) => rivals.includes(held.act)).map(({ said }) => said);
      write(repicked(before.text, replaced, words), { ...before, declared: others });
      amendDraft(name, { declared: [...others, ...words.split('\n').map((said) => ({ act, said }))] });
      setCalled(name);
    },
    renew: () => amendDraft(name, { phase: openPhase, failure: undefined }),
    call: () => setCalled(name),
    called,
    answer: () => setCalled(null),
  };
}
