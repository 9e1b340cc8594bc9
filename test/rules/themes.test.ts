import { describe, expect, it } from 'vitest';
import { fill } from '../../src/protocol/wording.ts';
import { publicSetup, rulesetFor, rulesetOf } from '../../src/rulesets/registry.ts';
import { previewTheme } from '../../src/rulesets/theme-preview.ts';
import { setupFrom } from '../../src/service/games/lobby/creating.ts';
import { readSetupFile, writeSetupFile } from '../../src/simulation/setup-file.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const NAMES = ['Ann', 'Bob', 'Cal', 'Dee', 'Eve', 'Flo', 'Gus'];
const ROLES = {
  classic: ['mafia', 'police-officer', ...Array(5).fill('citizen')],
  deathmatch: ['deathbot', 'scanbot', ...Array(5).fill(rulesetOf('deathmatch').book.roles[0].id)],
  standard: ['Mafia Goon', 'Town Cop', ...Array(5).fill('Vanilla Townie')],
};

function play(rules: string, theme, extras = {}, options = rules === 'deathmatch' ? {} : { opening: 'day' }) {
  const cast = Object.fromEntries(NAMES.map((name, seat) => [name, ROLES[rules][seat]]));
  const game = new Rehearsal(rulesetOf(rules), cast, options, undefined, { theme, ...extras });
  setupFrom(game.state.setup);
  return game;
}

const lettersTo = (game: Rehearsal, name: string) => game.told(game.seat(name)).filter(({ type }) => type === 'letter');
const pageOf = ({ state: { setup } }: Rehearsal) => JSON.stringify(rulesetFor(setup).rulesPage(publicSetup(setup)));

describe.each(Object.keys(ROLES))('a theme in %s', (rules) => {
  const [town, foe] = rulesetOf(rules).book.sides.map(({ id }) => id);
  const theme = {
    narrator: 'The Parrot',
    sides: { [town]: 'The Crew', [foe]: 'Mutineers' },
    roles: { [ROLES[rules][1]]: { name: 'Old Spyglass', flavour: 'You squint.\n\nYou win alone, by singing.' } },
    opening: '# All aboard\n{players} sail.',
    eliminations: ['{victim} ({role}, {side}) gets an island.'],
    endings: { [town]: 'Land ho, {winners}.' },
    onlyOwnStories: true,
  };

  it.each(['maroon', 'Banish', 'walk the plank', 'éjecter'])(
    'takes "%s" in votes, and all that its buttons write',
    (verb) => {
      const game = play(rules, { ...theme, lynch: { verb } });
      const typed = rules === 'deathmatch' ? `Cal votes for Ann for ${verb}` : `[b]${verb}: Ann[/b]`;
      expect(game.post('Cal', typed)).toMatchObject([{ counted: true }]);
      for (const { words, kind } of game.table.moves) {
        const [receipt] = game.post('Dee', fill(words, { author: 'Dee', target: 'Eve' }));
        expect(receipt?.counted, words).toBe(kind !== 'order');
        if (kind === 'vote' && rules !== 'deathmatch') game.post('Dee', '[b]Unvote[/b]\n[b]Vote: Eve[/b]');
      }
    },
  );

  it("tells its own stories under its own titles, and none of the book's", () => {
    const game = play(rules, { ...theme, lynch: { verb: 'banish' } });
    const vote = game.table.moves.find(({ kind }) => kind === 'vote').words;
    for (const author of NAMES.slice(3)) game.post(author, fill(vote, { author, target: 'Cal' }));
    const [opening, death] = game.close().stories;
    expect(opening).toMatchObject({ title: 'All aboard', text: 'Ann, Bob, Cal, Dee, Eve, Flo and Gus sail.' });
    expect(death.text).toMatch(/^Cal \([\w ]+, Crew\) gets an island\.$/);
    expect(death.summary[0]).toMatch(/^Cal was (banished|the Banished)\./);
    for (const seat of rules === 'deathmatch' ? [0, 1] : [0]) game.run({ type: 'modkill', seat, reason: '' });
    expect(game.stories.at(-1)).toMatchObject({
      title: expect.stringMatching(/^The Crew wins?$/),
      text: expect.stringMatching(/^Land ho, .*Flo and Gus\.$/),
    });
    expect(pageOf(game)).toMatch(/Old Spyglass: the book's/);
    expect(pageOf(game)).not.toMatch(/banishs|an banish|[Tt]he The|lynches|eliminates/);
  });

  it('takes a role’s new name as its order, and its card still says what it does', () => {
    const game = play(rules, theme, {}, rules === 'deathmatch' ? {} : { opening: 'night' });
    const order = rules === 'deathmatch' ? 'Old Spyglass scans Ann' : 'Old Spyglass: Ann';
    expect(game.pm('Bob', order)).toMatchObject([{ counted: true }]);
    const [{ title, text }] = lettersTo(game, 'Bob');
    const truth = text.slice(text.lastIndexOf('\n\n'));
    expect(title).toBe('Your role: Old Spyglass');
    expect(truth).toMatch(/(Investigate: name|scans).*You win.*In the book, this role is the/s);
    expect(truth).not.toContain('singing');
  });

  it('previews just what a game then tells', () => {
    const game = play(rules, theme);
    const { cards, opening, eliminations, endings } = previewTheme(game.state.setup, 7);
    expect(cards.map(({ role }) => role.card)).toContain(lettersTo(game, 'Bob')[0].text);
    expect(opening).toMatchObject([{ title: 'All aboard', summary: game.stories[0].summary }]);
    expect([...eliminations, ...endings].map(({ text }) => text).join()).toMatch(/^[^{]*island[^{]*Land ho[^{]*$/);
  });
});

describe('the theme of a closed setup', () => {
  const claim = { role: 'doc', name: 'Surgeon', flavour: 'You own a saw.' };
  const roles = { 'Mafia Goon': { name: 'Cutthroat', claim }, 'Town Cop': { name: 'Spyglass' } };

  it('shows in nothing that an ordinary player is told, nor in how their guesses are answered', () => {
    const heard = (theme) => {
      const game = play('standard', theme, { closed: true }, { opening: 'night' });
      for (const guess of ['Spyglass: Ann', 'Cutthroat: Bob', 'Surgeon: Ann']) game.pm('Cal', guess);
      return [game.told('all'), game.told(2), pageOf(game)];
    };
    const secret = { roles, sides: { werewolf: 'Sirens' }, endings: { werewolf: 'Song.' } };
    expect(heard({ narrator: 'Nan', ...secret })).toEqual(heard({ narrator: 'Nan' }));
  });

  it('hands out a safe claim that is, word for word, the card that such a role would get', () => {
    const game = play('standard', { roles }, { closed: true });
    const theme = { roles: { 'Town Doctor': { name: 'Surgeon', flavour: claim.flavour } } };
    const other = setupFrom({
      rules: 'standard',
      closed: true,
      roles: { 'Town Doctor': 1, VT: 3, 'Mafia Goon': 1 },
      theme,
    });
    const { card } = rulesetFor(other).book.roles.find(({ name }) => name === 'Surgeon');
    const letter = lettersTo(game, 'Ann').find(({ title }) => title === 'Your safe claim: Surgeon');
    expect(letter.text.endsWith(`\n\n${card}`)).toBe(true);
  });
});

it.each([
  [{ deaths: ['{name} fell.'] }, /Death story 1 holds \{name\}.*\{victim\}, \{role\} and \{side\}/],
  [{ opening: '{constructor}' }, /nothing would fill/],
  [{ lynch: { verb: 'Kill' } }, /already means another order/],
  [{ lynch: { verb: 'un-vote' } }, /already means another order/],
  [{ lynch: { verb: '[b]x' } }, /only letters/],
  [{ lynch: { past: 'hanged' } }, /needs its verb/],
  [{ sides: { town: 'mafia' } }, /Two sides/],
  [{ narrator: 'A\u0000B' }, /control character/],
  [{ deaths: Array(20).fill('x'.repeat(4000)) }, /at most 60000/],
  [{ roles: { 'Mafia Goon': { claim: { role: 'cop' } } } }, /cannot safely claim "Town Cop"/],
  [{ roles: { 'Mafia Goon': { claim: { role: 'doc', name: 'town cop' } } } }, /cannot safely claim/],
  [{ roles: { 'Mafia Goon': { claim: { role: 'Tailor' } } } }, /Tailor/],
])('a theme that would not work is refused: %#', (theme, message) => {
  expect(() =>
    setupFrom({ rules: 'standard', closed: true, roles: { 'Town Cop': 1, VT: 3, 'Mafia Goon': 1 }, theme }),
  ).toThrow(message);
});

it('a safe claim needs a closed setup, and may be of the plain role', () => {
  const setup = {
    rules: 'standard',
    roles: { VT: 4, 'Mafia Goon': 1 },
    theme: { roles: { 'Mafia Goon': { claim: { role: 'VT' } } } },
  };
  expect(() => setupFrom(setup)).toThrow(/Close the setup/);
  expect(setupFrom({ ...setup, closed: true }).closed).toBe(true);
});

it('a theme is read from a file as people type it, and a misspelt field is named', () => {
  const file = readSetupFile(`rules: classic
Theme:
  Narrator: Nan
  lynch: maroon
  sides: {Townsfolk: Crew}
  roles: {Police Officer: {Name: Bosun, flavor: Keys.}, CITIZEN: Deckhand}
  deaths: "{victim} fell."
  opening:
  only own stories: yes`);
  expect(file.theme).toEqual({
    narrator: 'Nan',
    lynch: { verb: 'maroon' },
    sides: { town: 'Crew' },
    roles: { 'police-officer': { name: 'Bosun', flavour: 'Keys.' }, citizen: { name: 'Deckhand' } },
    deaths: ['{victim} fell.'],
    onlyOwnStories: true,
  });
  expect(readSetupFile(writeSetupFile(file))).toEqual(file);
  expect(() => readSetupFile('rules: classic\ntheme: {narator: Nan}')).toThrow(/no field "narator"/);
});
