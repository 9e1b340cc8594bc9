import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VERSION } from '../../src/archive/format.ts';
import { verifyArchive } from '../../src/index.ts';
import { rulesets } from '../../src/rulesets/registry.ts';
import { altered, frozen, frozenPath, frozenText, rechained } from '../support/archives.ts';

// These files stand for archives that people keep. If one stops verifying, mend the code and never the file.
const NAMES = readdirSync(dirname(frozenPath('any'))).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);

function* leaves(value, path = []) {
  if (typeof value !== 'object' || value === null) yield { path, value };
  else for (const [key, inner] of Object.entries(value)) yield* leaves(inner, [...path, key]);
}

/** Each alteration gives a value that could well have stood there. */
function alterations(archive) {
  const seats = archive.journal.findLast(({ command }) => command.type === 'deal').command.players.length;
  const another = (ids) => (id) => ids.find((other) => other !== id);
  const anotherSeat = (seat) => (typeof seat === 'number' ? (seat + 1) % seats : 0);
  const flipped = (hex) => (hex[0] === '0' ? '1' : '0') + hex.slice(1);
  return {
    role: [/\.(role|is)$/, another(archive.rulebook.roles.map(({ id }) => id))],
    'vote or order': [/\.(choice|target)$/, anotherSeat],
    draw: [/\.draws\.\d+\.value$/, (value) => (value === 0 ? 1 : value - 1)],
    'seed or entropy': [/^seed$|commitment$|\.entropy\.\d+$/, flipped],
    winner: [/\.winner$/, another(archive.rulebook.sides.map(({ id }) => id))],
    death: [
      /\.elected$|\.how$/,
      (was) => (typeof was === 'string' ? another(['killed', 'modkilled'])(was) : anotherSeat(was)),
    ],
  };
}

it('keeps a frozen game of this format version for each rulebook', () => {
  expect(NAMES).toEqual(expect.arrayContaining(rulesets.map(({ book }) => `${book.id}-v${VERSION}`)));
});

describe.each(NAMES)('%s', (name) => {
  const archive = frozen(name);

  it('verifies', () => {
    const { verified, checks } = verifyArchive(frozenText(name));
    expect(Object.values(checks).flatMap(({ faults }) => faults)).toEqual([]);
    expect(verified).toBe(true);
    expect(checks.dice.checked).toBe(archive.journal.flatMap(({ draws }) => draws).length);
  });

  it('is left as it was by rechaining', () => {
    expect(rechained(frozen(name))).toEqual(archive);
  });

  it.each(Object.entries(alterations(archive)))(
    'fails once any %s is altered, rechained or not',
    (_, [place, alter]) => {
      const places = [...leaves(archive)].filter(({ path }) => place.test(path.join('.')));
      expect(places.length).toBeGreaterThan(1);
      const unnoticed = places.flatMap(({ path, value }) => {
        const forged = altered(name, (copy) => {
          path.slice(0, -1).reduce((holder, key) => holder[key], copy)[path.at(-1)] = alter(value);
        });
        const plain = verifyArchive(forged);
        const careful = verifyArchive(rechained(forged));
        const isCaught =
          !plain.checks.chain.passed && !plain.verified && careful.checks.chain.passed && !careful.verified;
        return isCaught ? [] : [path.join('.')];
      });
      expect(unnoticed).toEqual([]);
    },
    600_000,
  );

  it('fails once any entry is taken out, even if rechained', () => {
    const unnoticed = archive.journal.filter(
      (_, index) => verifyArchive(rechained(altered(name, ({ journal }) => journal.splice(index, 1)))).verified,
    );
    // Entering the graveyard leaves no other trace, and bears on nothing.
    expect(unnoticed.map(({ command }) => command).filter(({ type }) => type !== 'enter-graveyard')).toEqual([]);
  });
});
