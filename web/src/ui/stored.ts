import { useState } from 'react';

/** State that outlives a reload, on this device. Setting it to `undefined` forgets it. */
export function useStored<Value>(name: string, initial: Value): [Value, (value: Value | undefined) => void] {
  const key = `deathpost:${name}`;
  const [held, setHeld] = useState(() => read<Value>(key));
  if (held.key !== key) setHeld(read(key));

  function store(value: Value | undefined): void {
    setHeld({ key, value });
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  }

  return [held.value ?? initial, store];
}

function read<Value>(key: string): { key: string; value: Value | undefined } {
  return { key, value: JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined };
}
