import type { Phrase } from '../protocol/declaration.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Setup } from '../protocol/setup.ts';
import type { Theme } from '../protocol/theme.ts';
import { LONGEST_THEME, PLACES } from '../protocol/theme-limits.ts';
import { listed, plain, printable } from '../protocol/wording.ts';
import { claimOf } from './claims.ts';
import { composedFor } from './composing.ts';
import { lynchForms, PLAIN_WORDS } from './theme-words.ts';
import type { Ruleset } from './turn.ts';

function refuse(message: string): never {
  throw new Refusal('invalid', message);
}

function checkPlaces(what: string, text: string | undefined, places: readonly string[]): void {
  const stray = text?.match(/\{[^{}\n]{1,30}\}/g)?.find((found) => !places.includes(found.slice(1, -1)));
  if (!stray) return;
  const known = places.map((place) => `{${place}}`);
  refuse(`${what} holds ${stray}, which nothing would fill. It may hold ${listed(known)}.`);
}

function checkStories({ opening, deaths = [], eliminations = [], endings = {} }: Theme): void {
  checkPlaces('The opening', opening, PLACES.opening);
  for (const [place, text] of deaths.entries()) checkPlaces(`Death story ${place + 1}`, text, PLACES.death);
  for (const [place, text] of eliminations.entries()) checkPlaces(`Vote story ${place + 1}`, text, PLACES.death);
  for (const text of Object.values(endings)) checkPlaces('An ending', text, PLACES.ending);
}

function checkNames(ruleset: Ruleset, setup: Setup, { narrator, sides = {}, roles = {} }: Theme): void {
  const ofRoles = Object.values(roles).flatMap(({ name, claim }) => [name, claim?.name]);
  const odd = [narrator, ...Object.values(sides), ...ofRoles].find(
    (name) => name && (/[{}]|\p{Cs}/u.test(name) || printable(name) !== name.replace(/[^\S\n\r\t]+/g, ' ')),
  );
  if (odd) refuse(`The name "${printable(odd)}" holds a brace, a line break or a control character. Type it afresh.`);
  const names = composedFor(ruleset, setup).book.sides.map(({ name }) => name);
  const twice = names.find((name, place) => names.map(plain).indexOf(plain(name)) !== place);
  if (twice) refuse(`Two sides are called "${twice}", so a card would not say who wins. Rename one.`);
}

function wordsOf(phrase: Phrase): readonly string[] {
  if (phrase.form === 'labelled') return phrase.labels;
  if (phrase.form === 'keyword') return phrase.words;
  return phrase.form === 'sentence' ? phrase.patterns.map((pattern) => pattern.split(' ').at(-1) ?? '') : [];
}

function checkLynch({ grammar, lynchWords = {} }: Ruleset, theme: Theme): void {
  if (!theme.lynch) return;
  const forms = lynchForms(lynchWords, theme) ?? refuse('The word for voting somebody out needs its verb.');
  const odd = Object.values(forms).find((word) => !PLAIN_WORDS.test(word));
  if (odd) refuse(`"${printable(odd)}" is typed in votes, so it may hold only letters, spaces and hyphens.`);
  // The vote that the theme renames may keep a word of its own.
  const isOwn = (word: string): boolean => word === 'vote' || word === 'lynch';
  const others = grammar.filter((phrase) => !wordsOf(phrase).some(isOwn)).flatMap(wordsOf);
  const typed = lynchWords.verb ? [forms.verb] : [forms.verb, forms.noun].map((word) => word.split(' ').at(-1) ?? '');
  const taken = typed.find((word) => others.map(plain).includes(plain(word)));
  if (taken) refuse(`"${taken}" already means another order or vote in this book. Choose another word.`);
}

function checkClaims(ruleset: Ruleset, setup: Setup, { roles = {} }: Theme): void {
  const { book } = composedFor(ruleset, setup);
  for (const { id, name } of book.roles.filter((role) => roles[role.id]?.claim)) {
    if (!setup.closed) {
      refuse(
        `Everyone can read an open setup, and so the safe claim of the ${name}. Close the setup, or clear the claim.`,
      );
    }
    const claim = claimOf(ruleset, setup, id);
    // Any number may hold the plain role, so claiming it contradicts nobody.
    const rival = book.roles.find((role) =>
      role.id === claim?.id ? role.id !== ruleset.book.roles[0]?.id : plain(role.name) === plain(claim?.name ?? ''),
    );
    if (rival) {
      refuse(`The ${name} cannot safely claim "${rival.name}", which is in the setup. Choose another claim.`);
    }
  }
}

/** Refuses a theme that players could not read, or vote in. */
export function checkTheme(ruleset: Ruleset, setup: Setup): void {
  const { theme } = setup;
  if (!theme) return;
  const { length } = JSON.stringify(theme);
  if (length > LONGEST_THEME) {
    throw new Refusal(
      'too-large',
      `A theme is at most ${LONGEST_THEME} characters, and this has ${length}. Shorten it.`,
    );
  }
  checkStories(theme);
  checkNames(ruleset, setup, theme);
  checkLynch(ruleset, theme);
  checkClaims(ruleset, setup, theme);
}
