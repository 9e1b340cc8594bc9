import { useMemo, useSyncExternalStore } from 'react';

const PREFIX = 'deathpost:';
/** What belongs to the device and tells no secret. All else leaves with the person. */
const IMPERSONAL = /^(theme|site-name|counter|balance|entropy-|relay-(format|posted|sent):)/;

const listeners = new Set<() => void>();

/** Hears of changes made by this tab and by others. */
function watchDevice(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export function readDevice<Value>(name: string): Value | null {
  return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
}

export function writeDevice(name: string, value: unknown): void {
  if (value === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  for (const listener of listeners) listener();
}

/** A value kept on this device, and in step between components and tabs. */
export function useDevice<Value>(name: string): Value | null {
  const stored = useSyncExternalStore(watchDevice, () => localStorage.getItem(PREFIX + name));
  return useMemo(() => JSON.parse(stored ?? 'null'), [stored]);
}

function personalNames(): string[] {
  const names = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return names.filter((name) => !IMPERSONAL.test(name));
}

export function hasDrafts(): boolean {
  return personalNames().some((name) => /^(draft|note|story|new-game):/.test(name));
}

export function erasePersonalData(): void {
  for (const name of personalNames()) writeDevice(name, null);
}
