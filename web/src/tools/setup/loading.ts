import { Refusal } from '../../../../src/protocol/refusal.ts';
import { seatsIn } from '../../../../src/protocol/seats.ts';
import { rulesetOf, rulesets } from '../../../../src/rulesets/registry.ts';
import { draftIn, type SetupFile } from '../../../../src/simulation/setup-file.ts';
import { toast } from '../../ui/Toasts.tsx';
import { orRefusal } from './roles/list.ts';

/** The editor has no field in which to put right a size that the book or the role counts rule out. */
export function checkSize(setup: SetupFile): SetupFile {
  const { players } = setup;
  const seats = seatsIn(setup);
  if (players === undefined) return setup;
  const { name, players: range } = rulesetOf(setup.rules).book;
  if (players < range.min || players > range.max) {
    throw new Refusal('invalid', `${name} takes ${range.min} to ${range.max} players, not ${players}.`);
  }
  if (seats !== null && seats !== players) {
    throw new Refusal('invalid', `It is for ${players} players, but has ${seats} roles. Make them agree.`);
  }
  return setup;
}

export function fieldsIn(found: unknown): Record<string, unknown> {
  return found && typeof found === 'object' ? { ...found } : {};
}

function loaded(document: object): SetupFile | null {
  const setup = orRefusal(() => checkSize(draftIn(document)));
  return setup instanceof Refusal ? null : setup;
}

/** The setups that a browser has kept, by rulebook, without any part that cannot be read. */
export function repairSetups(found: unknown): Record<string, SetupFile> {
  const setups: Record<string, SetupFile> = {};
  let isDamaged = false;
  for (const { book } of rulesets) {
    const stored = fieldsIn(found)[book.id];
    if (stored === undefined) continue;
    const rules = book.id;
    const fields = Object.entries(fieldsIn(stored));
    const sound = fields.filter(([name, value]) => loaded({ rules, [name]: value }));
    isDamaged ||= sound.length === 0 || sound.length < fields.length;
    const { players, ...rest } = Object.fromEntries(sound);
    setups[rules] = loaded({ ...rest, rules, players: rest.roles || rest.variants ? undefined : players }) ?? { rules };
  }
  // This is called while the page is being drawn.
  if (isDamaged)
    setTimeout(() => toast('Part of your saved setup could not be read, and is back to the book’s.', 'bad'));
  return setups;
}
