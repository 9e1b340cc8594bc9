import type { Rulebook, RulesSection } from '../protocol/rulebook.ts';
import type { Setup } from '../protocol/setup.ts';
import type { Theme } from '../protocol/theme.ts';
import type { Role, RulesetOf } from './ruleset.ts';
import { lynchForms, type Rewording, renamer, sideName, themedGrammar } from './theme-words.ts';

/** Players assume a town and its usual foe. A name for any other side would tell them that it is in the game. */
const SIDES_ASSUMED = 2;

export const GLOSSARY = "This game's own words";

const unchanged = (text: string): string => text;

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

/** `rename` puts a sentence of the book's into the theme's words, and `reword` a vote or an order. */
export type Themed = { rename: Rewording; reword: Rewording };

/** A ruleset in a setup's theme. All but its cards rest on the theme's public part alone. */
export function themed<Turn>(ruleset: RulesetOf<Turn>, setup: Setup): RulesetOf<Turn> & Themed {
  const { theme } = setup;
  if (!theme) return { ...ruleset, rename: unchanged, reword: unchanged };
  const { book, rulesPage } = ruleset;
  const open = publicTheme(book, setup) ?? {};
  const rename = renamer(ruleset, open);
  return {
    ...ruleset,
    ...themedGrammar(ruleset, open),
    book: {
      ...book,
      organizer: theme.narrator ?? book.organizer,
      sides: book.sides.map((side) => ({ ...side, name: sideName(theme, side.id) ?? side.name })),
      roles: book.roles.map((role) => themedRole(role, theme, rename)),
    },
    rulesPage: (shown) => [
      ...glossary(ruleset, open),
      ...rulesPage(shown).map(({ title, points }) => ({ title: rename(title), points: points.map(rename) })),
    ],
    rename,
  };
}

/** Only the flavour is replaced, and a blank line sets it apart, so the card always says what the role really does. */
function themedRole(role: Role, { roles }: Theme, rename: Rewording): Role {
  const own = roles?.[role.id];
  const { name = rename(role.name), flavour = rename(role.flavour ?? '') } = own ?? {};
  // Any other layout would tell that a closed setup has a theme, though none of it is public.
  if (!own?.name && own?.flavour === undefined) return { ...role, name, flavour, card: rename(role.card) };
  const duties = rename(role.card.slice(role.flavour?.length ?? 0).trim());
  const truth = own?.name && !role.isRuledByHost ? `\nIn the book, this role is the ${role.name}.` : '';
  return { ...role, name, flavour, card: `${flavour}\n\n${duties}${truth}`.trim() };
}

function glossary<Turn>({ book, lynchWords = {} }: RulesetOf<Turn>, theme: Theme): RulesSection[] {
  const lynch = lynchForms(lynchWords, theme);
  const vote = lynchWords.verb
    ? `To ${lynch?.verb} is to ${lynchWords.verb}: "${lynch?.verb}: name" is a vote, just as "vote: name" is.`
    : `The ${lynch?.noun} is the book's ${lynchWords.noun}, and a vote may use either name.`;
  const points = [
    theme.narrator && `${theme.narrator} is the organizer.`,
    lynch && vote,
    ...book.sides.map(
      ({ id, name }) => theme.sides?.[id] && `${sideName(theme, id)}: the side that the book calls ${name}.`,
    ),
    ...book.roles.map(({ id, name }) => theme.roles?.[id]?.name && `${theme.roles[id].name}: the book's ${name}.`),
  ].filter((point) => typeof point === 'string');
  return points.length > 0 ? [{ title: GLOSSARY, points }] : [];
}
