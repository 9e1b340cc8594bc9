import { Refusal } from '../../../../../src/protocol/refusal.ts';
import { possibleRoles } from '../../../../../src/protocol/seats.ts';
import type { Options } from '../../../../../src/protocol/setup.ts';
import { writeSetupList } from '../../../../../src/rulesets/standard/roles/setup-list.ts';
import { prepare, presetOf, withListRead } from '../../../../../src/rulesets/standard/setups.ts';
import type { SetupFile } from '../../../../../src/simulation/setup-file.ts';

export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
}

/** The host's own words or, for a setup that came as counts, a list of those. */
export function listOf(setup: SetupFile): string {
  return setup.roleList ?? writeSetupList(possibleRoles(setup));
}

/** A preset's options are kept when a list takes its place. */
export function withList(setup: SetupFile, list: string): SetupFile {
  const roleList = list === '' ? undefined : list;
  return { ...setup, roleList, roles: null, variants: undefined, preset: undefined, options: optionsOf(setup) };
}

export function withPreset(setup: SetupFile, preset: string | undefined): SetupFile {
  const decided = { ...presetOptions(setup.preset), ...presetOptions(preset) };
  const options = Object.fromEntries(Object.entries(setup.options ?? {}).filter(([id]) => !(id in decided)));
  return { ...withList(setup, ''), preset, options };
}

/** A file that is only a list of roles leaves the rest of the setup alone, and no file opens a closed one. */
export function withLoaded(setup: SetupFile, loaded: SetupFile): SetupFile {
  if (loaded.rules !== setup.rules) return loaded;
  const { roleList, options, minutes, closed, ownRoles, theme } = loaded;
  const isOnlyList = !closed && !ownRoles && !theme && Object.keys({ ...options, ...minutes }).length === 0;
  if (roleList && isOnlyList) return withList(setup, roleList);
  return setup.closed ? { ...loaded, closed: true } : loaded;
}

function presetOptions(preset: string | undefined): Options | undefined {
  return preset === undefined ? undefined : presetOf(preset).options;
}

export function optionsOf({ preset, options }: SetupFile): Options {
  return { ...presetOptions(preset), ...options };
}

/** With its list as counts, unless the list has a fault. */
export function withCounts(setup: SetupFile): SetupFile {
  const read = orRefusal(() => withListRead(setup));
  return read instanceof Refusal ? setup : read;
}

/** With its list or its preset as counts, unless it has a fault. */
export function spelledOut(setup: SetupFile): SetupFile {
  if (!setup.roleList && !setup.preset && !setup.ownRoles) return setup;
  const read = orRefusal(() => prepare(setup));
  return read instanceof Refusal ? setup : { rules: setup.rules, players: setup.players, ...read };
}
