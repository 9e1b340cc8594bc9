import { useSyncExternalStore } from 'react';
import { randomHex } from '../../api/random.ts';

import { useGame } from '../context.ts';
import { appended } from './writing.ts';

/** `key` lasts as long as the text does, so a retry posts once. `phase` is the one that the draft was begun in. */
type Draft = { text: string; key: string; phase: number };

type DraftHandle = {
  draft: Draft | null;
  write: (text: string) => void;
  /** Adds words on a line of their own, and calls the feed's composer forward. */
  add: (words: string) => void;
  /** Makes it a draft of whichever phase is open when it is next sent. */
  renew: () => void;
  /** Forgets the draft, unless it has changed since it was sent with this key. */
  settle: (key: string) => void;
  /** Whether `add` has been used since the composer last answered. */
  called: boolean;
  answer: () => void;
};

const listeners = new Set<() => void>();
let calledDraft: string | null = null;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

function announce(): void {
  for (const listener of listeners) listener();
}

/** What this account has written for a feed but not sent. It outlives a reload, and is shared between tabs. */
export function useDraft(feed: string): DraftHandle {
  const { game } = useGame();
  const name = `deathpost:draft:${game.you?.name}:${game.summary.id}:${feed}`;
  const stored = useSyncExternalStore(subscribe, () => localStorage.getItem(name));
  const called = useSyncExternalStore(subscribe, () => calledDraft === name);
  const current = (): Draft | null => JSON.parse(localStorage.getItem(name) ?? 'null');
  const openPhase = game.table.phase?.number ?? 0;

  function store(text: string, phase: number): void {
    if (text) localStorage.setItem(name, JSON.stringify({ text, key: randomHex(), phase }));
    else localStorage.removeItem(name);
    announce();
  }

  const write = (text: string): void => store(text, current()?.phase ?? openPhase);
  return {
    draft: JSON.parse(stored ?? 'null'),
    write,
    add(words) {
      calledDraft = name;
      write(appended(current()?.text ?? '', words));
    },
    renew: () => store(current()?.text ?? '', openPhase),
    settle(key) {
      if (current()?.key === key) write('');
    },
    called,
    answer() {
      calledDraft = null;
      announce();
    },
  };
}
