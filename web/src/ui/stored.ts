import { useState } from 'react';

/**
 * State that outlives a reload, on this device. Setting it to `undefined` forgets it. `repair` makes a sound value of
 * whatever is found there, which may be damaged or from another release.
 */
export function useStored<Value>(
  name: string,
  initial: Value,
  repair?: (found: unknown) => Value,
): [Value, (value: Value | undefined) => void] {
  const key = `deathpost:${name}`;
  const [held, setHeld] = useState(() => read(key, repair));
  if (held.key !== key) setHeld(read(key, repair));

  function store(value: Value | undefined): void {
    setHeld({ key, value });
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  }

  return [held.value ?? initial, store];
}

function read<Value>(key: string, repair?: (found: unknown) => Value): { key: string; value: Value | undefined } {
  try {
    const found = JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined;
    return { key, value: repair && found !== undefined ? repair(found) : found };
  } catch {
    return { key, value: undefined };
  }
}
