import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../src/reader/document.ts';
import { resolveScenario } from '../src/scenario/resolve.ts';

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

const canonical = (outcomes, book) =>
  sorted(
    outcomes.map(({ chance, dead, next, teamLeader, winner, winners, learned, saw }) => [
      book === 'standard' && sorted(winners),
      [chance, next, teamLeader, winner],
      sorted(dead),
      sorted(learned.map(({ who, about, is }) => [who, about, is])),
      sorted(saw.map(({ who, target, visitors }) => [who, target, sorted(visitors)])),
    ]),
  );

describe.each(['classic', 'deathmatch', 'standard'])('the %s scenarios', (book) => {
  const cases = JSON.parse(readFileSync(new URL(`scenarios/${book}.json`, import.meta.url), 'utf8'));
  for (const { title, scenario, outcomes } of cases) {
    it(title, () => expect(canonical(resolveScenario(scenario).outcomes, book)).toEqual(canonical(outcomes, book)));
  }
});

describe('a scenario as people type it', () => {
  const clean = `rules: classic
players: {Lou: mafia, Max: mafia, Polly: police-officer, Ann: citizen, Cal: citizen, Eve: citizen, Gus: citizen}
phases:
  - - {by: Lou, pm: "Kill: Ann"}
    - {by: Polly, pm: Max}
  -
`;
  const resolve = (text) => resolveScenario(readDocument(text));

  it.each([
    ['other letter case', clean.replace('rules: classic', 'Rules: CLASSIC').replace('by: Lou', 'By: lou')],
    ['a title', `title: Two orders\n${clean}`],
    ['a role as its card names it', clean.replace('police-officer', 'Police Officer')],
    ['old line ends', clean.replaceAll('\n', '\r')],
    ['a fence and a comment', `\`\`\`yaml\n// what if\n${clean}\`\`\`\n`],
    ['no-break spaces', clean.replaceAll(': ', ':\u00a0')],
  ])('reads %s', (_, text) => {
    expect(resolve(text).outcomes).toEqual([
      {
        chance: '1/1',
        dead: ['Ann'],
        next: 'night',
        teamLeader: null,
        winner: null,
        winners: [],
        learned: [{ who: 'Polly', about: 'Max', is: 'mafia' }],
        saw: [],
      },
    ]);
  });

  it("drops a comment, but not a post's line that looks like one", () => {
    expect(readDocument('// mine\n{\n  // who\n  "by": "Ann"\n}').get('by')).toBe('Ann');
    expect(readDocument('// mine\npost: |\n  // Ann votes\n').get('post')).toBe('// Ann votes\n');
  });

  it('reads past any number of blank lines, and refuses a file past the limit', () => {
    expect(resolve('\n'.repeat(500_000) + clean)).toEqual(resolve(clean));
    expect(() => resolve(clean.padEnd(2_000_001))).toThrow(/over 2000000 characters/);
  });

  it('knows a book by its name', () => {
    const text = 'rules: Prisoner Deathmatch\nplayers: {Dash: deathbot, Pip: criminal, Rue: criminal}\nphases: []';
    expect(resolve(text).outcomes[0].next).toBe('round');
  });

  it('keeps names that look like numbers, and their order', () => {
    const text = clean.replaceAll('Max', '42').replaceAll('Ann', '007').replace('by: Polly, pm: 42', 'by: 42, pm: Cal');
    expect(resolve(text).outcomes[0].dead).toEqual(['007']);
  });

  it.each([
    ['by: Lou', 'by: Lew', /message 1 is by "Lew", who is not a player/],
    ['Gus: citizen', 'Gus: doctor', /no role "doctor"/],
    ['"Kill: Ann"', 'Well, kill Ann', /comma outside quotes/],
    ['pm: Max', 'note: Max', /message 2 needs either "post" or "pm"/],
    ['phases:', 'options: {opening: dusk}\nphases:', /"The game opens with" takes night or day/],
    ['  - - {by: Lou, pm: "Kill: Ann"}\n  ', '  - {by: Lou, pm: Ann}\n', /Phase 1 is not a list/],
    ['phases:', 'option: {opening: day}\nphases:', /no field "option"/],
    ['Gus: citizen', 'Lou: citizen', /keys must be unique/],
  ])('names the cause when %s becomes %s', (from, to, cause) => {
    expect(() => resolve(clean.replace(from, to))).toThrow(cause);
  });

  it('says why a message changed nothing', () => {
    const { ignored } = resolve(`${clean.slice(0, -4)}  - - {by: Cal, post: "Vote: Lou"}\n    - {by: Ann, post: Boo}`);
    expect(ignored).toMatchObject([
      { phase: 2, message: 1, by: 'Cal', reason: expect.stringMatching(/not bold/i), chance: '1/1' },
      { phase: 2, message: 2, by: 'Ann', reason: expect.stringMatching(/dead/) },
    ]);
  });

  it('refuses a script that can go too many ways', () => {
    const snitches = Array.from({ length: 17 }, (_, index) => `S${String.fromCharCode(97 + index)}`);
    const players = { Dash: 'deathbot', ...Object.fromEntries(snitches.map((name) => [name, 'snitch'])) };
    const round = (who, whom) => who.map((by) => ({ by, pm: `${by} investigates ${whom}` }));
    const phases = [round(snitches.slice(0, 8), 'Dash'), round(snitches.slice(8), 'Dash')];
    expect(() => resolveScenario({ rules: 'deathmatch', players, phases })).toThrow(/more than 50000 ways/);
  });
});
