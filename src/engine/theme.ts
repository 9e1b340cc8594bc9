import type { Phrase } from '../protocol/declaration.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import type { Setup } from '../protocol/setup.ts';
import type { LynchWords, Theme } from '../protocol/theme.ts';
import type { Role, RulesetOf } from './ruleset.ts';

/** Players assume a town and its usual foe. A name for any other side would tell them that it is in the game. */
const SIDES_ASSUMED = 2;

const unchanged = (text: string): string => text;
const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** As much of a theme as gives nothing of a closed setup away. */
export function publicTheme({ sides }: Pick<Rulebook, 'sides'>, { theme, closed }: Setup): Theme | undefined {
  if (!theme || !closed) return theme;
  const { narrator, lynch } = theme;
  const assumed = sides.slice(0, SIDES_ASSUMED).flatMap(({ id }) => (theme.sides?.[id] ? [[id, theme.sides[id]]] : []));
  const open = {
    ...(narrator && { narrator }),
    ...(lynch && { lynch }),
    ...(assumed.length > 0 && { sides: Object.fromEntries(assumed) }),
  };
  return Object.keys(open).length > 0 ? open : undefined;
}

/** A ruleset in a setup's theme. `rename` puts a sentence of the book's into the theme's words. */
export function themed<Turn>(
  ruleset: RulesetOf<Turn>,
  setup: Setup,
): RulesetOf<Turn> & { rename(text: string): string } {
  const { theme } = setup;
  if (!theme) return { ...ruleset, rename: unchanged };
  const { book, grammar, rulesPage } = ruleset;
  const rename = renamer(ruleset, publicTheme(book, setup) ?? {});
  return {
    ...ruleset,
    book: {
      ...book,
      organizer: theme.narrator ?? book.organizer,
      sides: book.sides.map((side) => ({ ...side, name: theme.sides?.[side.id] ?? side.name })),
      roles: book.roles.map((role) => themedRole(role, theme, rename)),
    },
    grammar: theme.lynch ? withVoteWord(grammar, theme.lynch) : grammar,
    rulesPage: (shown) => rulesPage(shown).map(({ title, points }) => ({ title, points: points.map(rename) })),
    rename,
  };
}

/** Only the flavour is replaced, so the card always says what the role really does. */
function themedRole(role: Role, { roles }: Theme, rename: (text: string) => string): Role {
  const { name = rename(role.name), flavour = rename(role.flavour ?? '') } = roles?.[role.id] ?? {};
  const duties = rename(role.card.slice(role.flavour?.length ?? 0).trim());
  return { ...role, name, flavour, card: `${flavour} ${duties}`.trim() };
}

function withVoteWord(grammar: readonly Phrase[], { verb }: LynchWords): Phrase[] {
  return grammar.map((phrase) =>
    phrase.form === 'labelled' && phrase.labels.includes('vote')
      ? { ...phrase, labels: [...phrase.labels, verb.toLowerCase()] }
      : phrase,
  );
}

function renamer<Turn>({ book, lynchWords = {} }: RulesetOf<Turn>, theme: Theme): (text: string) => string {
  const words = new Map<string, string>();
  const replace = (old: string | undefined, word: string | undefined): void => {
    if (old && word) words.set(old, word);
  };
  for (const { id, name } of book.roles) replace(name, theme.roles?.[id]?.name);
  for (const { id, name } of book.sides) replace(name, theme.sides?.[id]);
  for (const form of ['noun', 'verb', 'past'] as const) {
    const [old, word] = [lynchWords[form], theme.lynch?.[form] ?? theme.lynch?.verb];
    replace(old, word);
    replace(old && capital(old), word && capital(word));
  }
  if (words.size === 0) return unchanged;
  const choices = [...words.keys()]
    .sort((a, b) => b.length - a.length)
    .map((old) => old.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // What stands in quotation marks is an order to be typed, and what stands in braces is a slot.
  const pattern = new RegExp(`"[^"]*"|\\{\\w+\\}|(?<!\\p{L})(?:${choices.join('|')})(?=s?(?!\\p{L}))`, 'gu');
  return (text) => text.replace(pattern, (found) => words.get(found) ?? found);
}
