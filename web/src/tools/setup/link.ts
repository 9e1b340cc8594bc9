import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { type SetupFile, setupIn } from '../../../../src/simulation/setup-file.ts';

const GROUPS = ['roles', 'options', 'minutes'] as const;

/** `?rules=classic&roles.mafia=2&…`: no brackets or quotes, which forums cut links at. */
export function queryOf(setup: SetupFile): string {
  const query = new URLSearchParams({ rules: setup.rules });
  if (setup.players && !setup.roles) query.set('players', String(setup.players));
  for (const group of GROUPS) {
    for (const [id, value] of Object.entries(setup[group] ?? {})) query.set(`${group}.${id}`, String(value));
  }
  return `?${query}`;
}

/** Parameters that are no part of a setup, such as those that trackers add, are passed over. */
function setupOfQuery(query: URLSearchParams): SetupFile {
  const document = new Map<string, unknown>(['rules', 'players'].map((field) => [field, query.get(field)]));
  for (const group of GROUPS) {
    const entries = [...query].filter(([key]) => key.startsWith(`${group}.`));
    if (entries.length > 0) document.set(group, new Map(entries.map(([key, v]) => [key.slice(group.length + 1), v])));
  }
  return setupIn(document);
}

/** Hands over the setup in the page's address, once, so that a reload keeps later edits. Gives the link's fault, if any. */
export function useLinkedSetup(adopt: (setup: SetupFile) => void): Refusal | null {
  const [query, setQuery] = useSearchParams();
  const [fault, setFault] = useState<Refusal | null>(null);
  const take = useEffectEvent((given: URLSearchParams) => {
    try {
      adopt(setupOfQuery(given));
      setQuery({}, { replace: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(new Refusal('invalid', `The setup in this link was not loaded. ${error.message}`));
    }
  });
  useEffect(() => {
    if (query.has('rules')) take(query);
  }, [query]);
  return fault;
}
