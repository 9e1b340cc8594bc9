import { Refusal } from '../../../../src/protocol/refusal.ts';
import { draftIn, type SetupFile } from '../../../../src/simulation/setup-file.ts';
import { checkSize } from './loading.ts';
import { listOf } from './roles/list.ts';

const GROUPS = ['roles', 'options', 'minutes'] as const;
const AS_JSON = ['ownRoles', 'theme'] as const;
/** Servers and proxies refuse a long address. */
const LONGEST_QUERY = 2000;

/** `rules=classic&roles.mafia=2&…`: no brackets or quotes, which forums cut links at. */
export function queryOf(setup: SetupFile): string {
  const query = new URLSearchParams({ rules: setup.rules });
  const list = setup.roleList || setup.variants ? listOf(setup) : '';
  if (setup.players && !setup.roles && !list) query.set('players', String(setup.players));
  if (setup.preset) query.set('preset', setup.preset);
  if (setup.closed) query.set('closed', 'true');
  if (list) query.set('roles', list);
  for (const group of GROUPS) {
    for (const [id, value] of Object.entries(setup[group] ?? {})) query.set(`${group}.${id}`, String(value));
  }
  for (const field of AS_JSON) if (setup[field]) query.set(field, JSON.stringify(setup[field]));
  return String(query).replaceAll('*', '%2A');
}

/** A closed setup goes after the `#`, which reaches no server, log or link preview. */
export function linkTo(path: string, setup: SetupFile): string {
  const query = queryOf(setup);
  return `${path}${setup.closed || query.length > LONGEST_QUERY ? '#' : '?'}${query}`;
}

function jsonIn(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    throw new Refusal('invalid', 'Part of the link is cut off. Copy the whole of it.');
  }
}

/** Parameters that are no part of a setup, such as those that trackers add, are passed over. */
export function setupOfQuery(query: URLSearchParams): SetupFile {
  const document = new Map<string, unknown>(
    ['rules', 'players', 'preset', 'closed', 'roles'].map((field) => [field, query.get(field)]),
  );
  for (const field of AS_JSON) document.set(field, jsonIn(query.get(field)));
  for (const group of GROUPS) {
    const entries = [...query].filter(([key]) => key.startsWith(`${group}.`));
    if (entries.length > 0 && !document.get(group)) {
      document.set(group, new Map(entries.map(([key, value]) => [key.slice(group.length + 1), value])));
    }
  }
  return checkSize(draftIn(document));
}
