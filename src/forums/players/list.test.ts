import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../protocol/refusal.ts';
import { describeLine } from './explanation.ts';
import { explainPlayerList, readPlayerList } from './list.ts';

const playersOf = (text) => readPlayerList(text).players;

describe('a player list', () => {
  it.each([
    ['one on each line', 'Ann\nBea Two\nZoë\n'],
    ['from Windows', '\uFEFFAnn \r\nBea\u00A0Two\r\n\r\nZoë\r\n'],
    ['between commas', 'Ann, Bea Two, Zoë,'],
    ['as a sentence', 'Players: Ann, Bea Two and Zoë.'],
    ['between bars', 'Ann | Bea Two | Zoë'],
    ['numbered, with seats to fill', '1. Ann\n2) Bea Two\n3.Zoë\n4.\n5.'],
    ['numbered without stops', '1 Ann\n2 Bea Two\n3 Zoë'],
    ['numbered on one line', '1. Ann 2. Bea Two 3. Zoë'],
    ['numbered in full width', '１．Ann\n２．Bea Two\n３．Zoë'],
    ['lettered', 'a) Ann\nb) Bea Two\nc) Zoë'],
    ['bulleted', '- Ann\n\n* Bea Two\n\n• Zoë'],
    ['ticked off', '- [x] Ann\n- [ ] Bea Two\n- Zoë ✅'],
    ['of mentions', '@Ann @Bea Two @Zoë'],
    ['in BBCode', '[b]Players[/b]\n[list=1][*][color=red]Ann[/color][*][user=7]Bea Two[/user][*]Zoë[/list]'],
    ['in Markdown', '## Roster\n1. **Ann**\n2. [Bea Two](https://forum.example/u/bea)\n3. `Zoë`'],
    ['in HTML', '<ol><li><b>Ann</b>&nbsp;</li><li>Bea Two</li><li>Zoë</li></ol>'],
    ['as a JSON array', '[\n  "Ann",\n  "Bea Two",\n  "Zoë"\n]'],
    ['in a code fence', '```\nAnn\nBea Two\nZoë\n```'],
    ['from a terminal', '\u001B[32m1. Ann\u001B[0m\n2. Bea Two\0\n3. Zoë'],
    ['with remarks', '1. Ann (she/her)\n2. Bea Two [UTC+1]\n3. Zoë - confirmed'],
  ])('is read %s', (_, text) => {
    expect(playersOf(text)).toEqual([{ name: 'Ann' }, { name: 'Bea Two' }, { name: 'Zoë' }]);
  });

  it.each(['50 Cent', '2 Left Feet', 'Dr. Who', '_Ann_', 'Out of Order', 'Dead Pool', 'xX[Rue]Xx', '花子', '007'])(
    'keeps the name %s whole',
    (name) => expect(playersOf(`Cal\n${name}\nDot`)[1]).toEqual({ name }),
  );

  it.each([
    '1. New replacing Old',
    '1. New (replaces Old)',
    '1. Old -> New',
    '1. Old (replaced by New)',
    '1. [s]Old[/s] New',
    '1. Old\nNew replaced Old on day 2',
    '@New replacing @Old',
  ])('gives a seat to the replacement in "%s"', (text) => {
    expect(playersOf(text)).toEqual([{ name: 'New', aliases: ['Old'] }]);
  });

  it('reads nicknames', () => {
    expect(playersOf('Annabel aka Ann, Bel\nCal')[0]).toEqual({ name: 'Annabel', aliases: ['Ann', 'Bel'] });
  });

  it.each([
    'Ann\nCal (dead)',
    'Ann\n~~Cal~~',
    'Ann\nCal †',
    'Ann\nCal - lynched day 1',
    'Ann\nCal\n\nDead:\nCal',
    '1. Ann\n\nDead\nCal, Vanilla Townie, lynched Day 1',
    '1. Ann\n\nDead\nCal - Cop - killed N1',
    '"Ann","alive"\n"Cal","dead"',
  ])('knows who is out in %j', (text) => {
    expect(playersOf(text)).toEqual([{ name: 'Ann' }, { name: 'Cal', out: true }]);
  });

  it.each([
    'out of town this weekend',
    'out until Monday',
    'out today',
    'eating out',
    'dead tired',
    'phone died',
    'not dead yet',
    'lynched last game',
    'shot in the dark',
    'away until the deadline, 2 to lynch',
  ])('leaves alive a player who is "%s"', (remark) => {
    for (const line of [`Eve (${remark})`, `2. Eve - ${remark}`]) {
      expect(playersOf(`1. Ann\n${line}`.replace(/^1\. (?=Ann\nE)/, ''))).toEqual([{ name: 'Ann' }, { name: 'Eve' }]);
    }
  });

  it.each([
    'out',
    'out D2',
    'voted out',
    'Town Cop killed N1',
    'shot by the Vigilante',
    'N1 dead',
    'RIP',
    'dead town',
    'Jailkeeper dead',
    'modkill D1',
  ])('takes "%s" for a death', (remark) =>
    expect(playersOf(`Ann\nEve (${remark})`)[1]).toEqual({ name: 'Eve', out: true }),
  );

  it.each([
    'With 5 alive it takes 3 to lynch.',
    'With 5 alive, it takes 3 to lynch',
    '3 votes to eliminate',
    'It takes three votes to lynch',
    'Votes needed: 3',
    'Day 2',
    'Deadline: Friday, 9 pm',
    'Day 2 ends on Friday',
    'Good luck, everyone!',
    'Message me with any questions.',
  ])('takes nobody from "%s", wherever it stands', (talk) => {
    for (const text of [`${talk}\nAnn\nCal`, `Ann\n${talk}\nCal`, `Ann, Cal\n${talk}`, `1. Ann\n2. Cal\n${talk}`]) {
      expect(readPlayerList(text)).toEqual({ players: [{ name: 'Ann' }, { name: 'Cal' }], hosts: [], skipped: [talk] });
    }
  });

  it.each([
    'Hosted by Mittens',
    'Your host is Mittens.',
    'Mod - Mittens',
    'Mittens is hosting',
    "GM'd by Mittens",
    'Mittens (host)',
    '- Modded by @Mittens',
  ])('finds the host in "%s"', (line) => {
    for (const text of [`${line}\nAnn\nCal`, `Ann\nCal\n${line}`]) {
      expect(readPlayerList(text)).toMatchObject({ players: [{ name: 'Ann' }, { name: 'Cal' }], hosts: ['Mittens'] });
    }
  });

  it('says how each line was understood', () => {
    const { lines } = explainPlayerList('Hosted by Mittens\nPlayers:\nAnn, Cal (dead), Dot. It takes 2 to lynch.');
    expect(lines.map((line) => [line.text, describeLine(line)])).toEqual([
      ['Hosted by Mittens', 'Host: Mittens'],
      ['Players:', 'A heading'],
      ['Ann, Cal (dead), Dot', 'Alive: Ann and Dot'],
      ['Ann, Cal (dead), Dot', 'Dead: Cal'],
      ['It takes 2 to lynch.', 'Left out'],
    ]);
  });

  it('takes hosts from an opening post, and says what it left out', () => {
    expect(readPlayerList('Murder at Sea\n\nHost: Mittens\n\nAlive (2)\n1. Ann\n2. Cal\n\nReserves: Zed')).toEqual({
      players: [{ name: 'Ann' }, { name: 'Cal' }],
      hosts: ['Mittens'],
      skipped: ['Murder at Sea', 'Zed'],
    });
  });

  it.each([
    'Name,Role,Status\nAnn,Cop,alive\nCal,Goon,dead\nDot,Doctor,alive',
    'Sea Mafia\n\n"Role";"Player";"Dead?"\n"Cop";"Ann";"no"\n"Goon";"Cal";"yes"\n"Doctor";"Dot";""',
    '| # | Player | Fate |\n|---|---|---|\n| 1 | Ann | |\n| 2 | Cal | Lynched D1 |\n| 3 | Dot | |',
    '1\tAnn\tCop\n2\tCal\tGoon\tdead\n3\tDot\tDoctor',
  ])('takes only the names from the sheet %j', (text) => {
    expect(playersOf(text)).toEqual([{ name: 'Ann' }, { name: 'Cal', out: true }, { name: 'Dot' }]);
  });

  it('reads a sheet’s nicknames and replacements', () => {
    expect(playersOf('Name,Nicknames,Replacing\nAnnabel,"Ann, Bel",Old')).toEqual([
      { name: 'Annabel', aliases: ['Old', 'Ann', 'Bel'] },
    ]);
  });

  it('is refused when it names nobody, or too many', () => {
    expect(() => readPlayerList('Players:\n1.\n2.')).toThrow('names nobody');
    expect(() => readPlayerList(Array.from({ length: 201 }, (_, seat) => `P${seat}`).join('\n'))).toThrow(
      '200 at most',
    );
    expect(() => readPlayerList('Ann\n'.repeat(20_000))).toThrow('too long');
  });

  it('gives names or a refusal, whatever the text', () => {
    const piece = fc.constantFrom(...'Ann|Cal| |\n|\t|,|"|1.|(|)|~~|[b]|:|Dead|Name| aka | replacing |@'.split('|'));
    const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      try {
        return playersOf(pieces.join('')).every(({ name }) => name.trim() !== '');
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    fc.assert(property, { seed: 4, numRuns: 2000 });
  });
});
