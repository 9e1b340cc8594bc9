import { type SetupFile, setupIn } from '../../../../src/simulation/setup-file.ts';
import { checkSize } from './loading.ts';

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
export function setupOfQuery(query: URLSearchParams): SetupFile {
  const document = new Map<string, unknown>(['rules', 'players'].map((field) => [field, query.get(field)]));
  for (const group of GROUPS) {
    const entries = [...query].filter(([key]) => key.startsWith(`${group}.`));
    if (entries.length > 0) document.set(group, new Map(entries.map(([key, v]) => [key.slice(group.length + 1), v])));
  }
  return checkSize(setupIn(document));
}
