import { FIRST_REVISION } from '../../engine/revision.ts';
import { livingSeats } from '../../engine/state.ts';
import { passage } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import { traitGroups } from './stories/traits.ts';
import { WORDS } from './wording.ts';

const SEATS_PER_TRAIT = 3;
const DECKS = new Map(traitGroups.flat().map((deck) => [deck.id, deck]));

/** Each seat gets one trait from each group, if any story can use one. No role is looked at, and every trait dealt is shared. */
export function dealTraits(turn: Turn): void {
  const { cluePercent, redHerringPercent } = turn.options;
  if (!cluePercent && !redHerringPercent && turn.state.revision > FIRST_REVISION) return;
  const seats = [...turn.state.seats.keys()];
  const traits = seats.map((): string[] => []);
  for (const [group, pool] of traitGroups.entries()) {
    const purpose = `traits:${turn.state.deals}:${group}`;
    const inPlay = turn.shuffled(purpose, pool, true).slice(0, Math.max(2, Math.floor(seats.length / SEATS_PER_TRAIT)));
    for (const [place, seat] of turn.shuffled(`${purpose}:seats`, seats, true).entries()) {
      traits[seat]?.push(inPlay[place % inPlay.length]?.id ?? '');
    }
  }
  turn.record({ type: 'traits-dealt', traits });
  turn.announce({ type: 'traits', traits });
}

export type Clue = { trait: string; text: string };

/** A clue and a red herring are told from the same cards, so they read alike. */
export function drawClue(turn: Turn): Clue | null {
  const roll = turn.roll({ purpose: 'clue', sides: 100, cosmetic: true });
  const genuine = roll < Number(turn.options.cluePercent);
  if (roll >= Number(turn.options.cluePercent) + Number(turn.options.redHerringPercent)) return null;
  const suspects = livingSeats(turn.state).filter((seat) => (turn.role(seat).side === 'mafia') === genuine);
  if (suspects.length === 0) return null;
  const suspect = turn.flavor('clue:suspect', suspects);
  const trait = turn.flavor('clue:trait', turn.seat(suspect).traits);
  const deck = DECKS.get(trait);
  if (!deck) return null;
  const kind = genuine ? WORDS.clue.true : WORDS.clue.false;
  turn.explainBy(null, WORDS.clue.why, { trait, kind, suspect: turn.name(suspect) });
  return { trait, text: passage(turn, deck) };
}
