import { useMemo, useSyncExternalStore } from 'react';

const PREFIX = 'deathpost:';
/** What belongs to the device and tells no secret. All else leaves with the person. */
const IMPERSONAL = /^(theme|site-name|counter|balance|entropy-|relay-(format|posted|sent):)/;

const listeners = new Set<() => void>();

/** Hears of changes made by this tab and, with an event, by others. */
export function watchDevice(listener: (event?: StorageEvent) => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

/** What is damaged counts as missing, so that it cannot keep a page from opening. */
function parsed<Value>(stored: string | null): Value | null {
  try {
    return JSON.parse(stored ?? 'null');
  } catch {
    return null;
  }
}

export function readDevice<Value>(name: string): Value | null {
  return parsed(localStorage.getItem(PREFIX + name));
}

export function writeDevice(name: string, value: unknown): void {
  if (value === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  for (const listener of listeners) listener();
}

/** A value kept on this device, and in step between components and tabs. */
export function useDevice<Value>(name: string): Value | null {
  const stored = useSyncExternalStore(watchDevice, () => localStorage.getItem(PREFIX + name));
  return useMemo(() => parsed(stored), [stored]);
}

/** What is typed into a form, kept on this device until it is set to null. Signing out warns of it. */
export function useTyped<Value>(form: string): [Value | null, (value: Value | null) => void] {
  const name = `form:${form}`;
  return [useDevice<Value>(name), (value) => writeDevice(name, value)];
}

/** The setup under test belongs to the device, unless it is a secret. */
function isClosedSetup(name: string): boolean {
  return name === 'balance' && localStorage.getItem(PREFIX + name)?.includes('"closed":true') === true;
}

function personalNames(): string[] {
  const names = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return names.filter((name) => !IMPERSONAL.test(name) || isClosedSetup(name));
}

export function hasDrafts(): boolean {
  return personalNames().some((name) => /^(draft|form|note|story|new-game):/.test(name) || isClosedSetup(name));
}

export function moveDrafts(from: string, to: string): void {
  const old = `draft:${from}:`;
  for (const name of personalNames().filter((each) => each.startsWith(old))) {
    writeDevice(`draft:${to}:${name.slice(old.length)}`, readDevice(name));
    writeDevice(name, null);
  }
}

export function erasePersonalData(): void {
  for (const name of personalNames()) writeDevice(name, null);
}
