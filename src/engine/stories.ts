import { fill } from '../protocol/wording.ts';
import type { Turn } from './turn.ts';

/** Passages for one kind of event. `{slots}` take public values only: a story must follow nothing secret. */
export type Deck = { id: string; cards: readonly string[]; codas?: readonly string[] };

export type Story = { title: string; text: string; summary: string[]; trait?: string | null };

/**
 * Draws a passage that this game has not heard. A deck that runs out starts over with each card
 * paired to another coda, so nothing repeats for cards × codas draws.
 */
export function passage(turn: Turn, { id, cards, codas }: Deck, values: Record<string, string> = {}): string {
  const used = turn.state.storiesUsed[id] ?? [];
  const pass = Math.floor(used.length / cards.length);
  const spent = used.slice(pass * cards.length);
  const fresh = cards.map((_, card) => card).filter((card) => !spent.includes(card));
  const card = turn.flavor(`story:${id}:${used.length}`, fresh);
  turn.record({ type: 'story-used', deck: id, card });
  const coda = codas?.[(card + pass) % codas.length];
  return fill(coda ? `${cards[card]} ${coda}` : (cards[card] ?? ''), values);
}

export function tellStory(turn: Turn, { title, text, summary, trait = null }: Story): void {
  const { rewrite } = turn;
  turn.rewrite = undefined;
  turn.announce({ type: 'story', title, text: rewrite ?? text, summary, trait: rewrite ? null : trait });
}
