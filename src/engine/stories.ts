import type { SeatId } from '../protocol/setup.ts';
import type { Theme } from '../protocol/theme.ts';
import type { PLACES } from '../protocol/theme-limits.ts';
import { fill } from '../protocol/wording.ts';
import { shownRole } from './deaths.ts';
import type { Turn } from './turn.ts';

const UNSHOWN = '???';

/** Passages for one kind of event. `{slots}` take public values only: a story must follow nothing secret. */
export type Deck = {
  id: string;
  cards: readonly string[];
  codas?: readonly string[];
  /** The part of a host's theme that takes its place. */
  themedBy?: 'opening' | 'deaths' | 'eliminations';
};

export type Story = { title: string; text: string; summary: string[]; trait?: string | null };

/**
 * Draws a passage that this game has not heard. A deck that runs out starts over with each card
 * paired to another coda, so nothing repeats for cards × codas draws.
 */
export function passage(turn: Turn, deck: Deck, values: Record<string, string> = {}): string {
  if (turn.isWordless) return '';
  const { theme } = turn.state.setup;
  const own = hostsCards(theme, deck);
  if (!own && theme?.onlyOwnStories) return '';
  const { id, cards, codas }: Deck = own ? { id: deck.id, cards: own } : deck;
  const used = turn.state.storiesUsed[id] ?? [];
  const pass = Math.floor(used.length / cards.length);
  const spent = used.slice(pass * cards.length);
  const fresh = cards.map((_, card) => card).filter((card) => !spent.includes(card));
  const card = turn.flavor(`story:${id}:${used.length}`, fresh);
  turn.record({ type: 'story-used', deck: id, card });
  const coda = codas?.[(card + pass) % codas.length];
  const text = coda ? `${cards[card]} ${coda}` : (cards[card] ?? '');
  return own ? fill(text, values) : turn.words(text, values);
}

/** A passage about a player who has just died. */
export function deathPassage(turn: Turn, deck: Deck, seat: SeatId): string {
  if (turn.isWordless) return '';
  return passage(turn, deck, placesOfDeath(turn, seat));
}

/** Only as much as the death has shown. */
export function placesOfDeath(turn: Turn, seat: SeatId): Record<(typeof PLACES.death)[number], string> {
  const role = shownRole(turn, seat);
  return { victim: turn.name(seat), role: role ?? UNSHOWN, side: (role && shownRole(turn, seat, 'side')) ?? UNSHOWN };
}

/** A host's passage, whose first line may be its title. The book's title would belong to another story. */
export function titled(text: string, otherwise: string): Pick<Story, 'title' | 'text'> {
  const [line = '', title = otherwise] = /^#+ +(.+)\n*/.exec(text) ?? [];
  return { title, text: text.slice(line.length) };
}

export function tellOpening(
  turn: Turn,
  entry: { title: string; summary: string },
  deck: Deck,
  values: Record<string, string>,
): void {
  const { setup, seats } = turn.state;
  const isOwn = setup.theme?.opening !== undefined || setup.theme?.onlyOwnStories;
  const text = passage(turn, deck, isOwn ? { players: turn.names([...seats.keys()]) } : {});
  tellStory(turn, { ...storyBy(turn, entry, text, values), ...(isOwn && titled(text, 'The game begins')) });
}

function hostsCards(theme: Theme | undefined, { themedBy }: Deck): string[] | undefined {
  const own = themedBy && theme?.[themedBy];
  return own === undefined ? undefined : [own].flat();
}

export function tellStory(turn: Turn, { title, text, summary, trait = null }: Story): void {
  if (turn.isWordless && trait === null) return;
  const { rewrite } = turn;
  turn.rewrite = undefined;
  turn.announce({
    type: 'story',
    title,
    text: rewrite ?? (turn.state.setup.theme ? text.replace(/\n{3,}/g, '\n\n').trim() : text),
    summary,
    trait: rewrite ? null : trait,
    ...(rewrite && { rewritten: true as const }),
  });
}

/** A story with the title and summary of an entry in the book's wording. */
export function storyBy(
  turn: Turn,
  { title, summary }: { title: string; summary: string },
  text: string,
  values?: Record<string, string>,
): Story {
  return { title: turn.words(title, values), text, summary: [turn.words(summary, values)] };
}
