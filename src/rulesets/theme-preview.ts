import { claimLetter, claimOf } from '../engine/claims.ts';
import { eliminate, obituary } from '../engine/deaths.ts';
import { decide } from '../engine/decide.ts';
import { tellEnding } from '../engine/phases.ts';
import { undealt } from '../engine/state.ts';
import { placesOfDeath, type Story, storyBy } from '../engine/stories.ts';
import { GLOSSARY } from '../engine/theme.ts';
import { Turn } from '../engine/turn.ts';
import { STOCK_ALIASES } from '../protocol/aliases.ts';
import type { Addressed, Fate } from '../protocol/notice.ts';
import type { RoleCard, Rulebook, RulesSection } from '../protocol/rulebook.ts';
import { possibleRoles } from '../protocol/seats.ts';
import type { Setup } from '../protocol/setup.ts';
import { fill } from '../protocol/wording.ts';
import { WORDS as CLASSIC } from './classic/wording.ts';
import { WORDS as DEATHMATCH } from './deathmatch/wording.ts';
import { publicSetup, rulesetFor, rulesetOf } from './registry.ts';
import { WORDS as STANDARD } from './standard/wording.ts';

type Heading = { title: string; summary: string };

export type ThemePreview = {
  book: Rulebook;
  /** The rules page's list of the theme's words. */
  words: RulesSection | undefined;
  cards: { role: RoleCard; claim: { title: string; text: string } | undefined }[];
  opening: Story[];
  deaths: Story[];
  eliminations: Story[];
  endings: Story[];
};

const { episode } = DEATHMATCH;
const HEADINGS: Record<string, Partial<Record<Fate, Heading>>> = {
  classic: { killed: CLASSIC.murder, 'voted-out': CLASSIC.lynching },
  standard: { killed: STANDARD.death, 'voted-out': STANDARD.elimination },
  deathmatch: {
    killed: { title: episode.title, summary: episode.casualty },
    'voted-out': { title: episode.title, summary: episode.loser },
  },
};

const firstFace = (): number => 0;

function storiesIn(notices: readonly Addressed[]): Story[] {
  return notices.flatMap(({ notice }) => (notice.type === 'story' ? notice : []));
}

/** A theme's parts as the rules tell them, in a game that is dealt to made-up players. */
export function previewTheme(setup: Setup, size: number): ThemePreview {
  const base = rulesetOf(setup.rules);
  const players = STOCK_ALIASES.slice(0, size).map((name) => ({ name, aliases: [] }));
  const dealt = decide(base, undealt, { type: 'deal', setup, players, commitment: '', entropy: [] }, firstFace);
  const { state, notices } = decide(base, dealt.state, { type: 'begin' }, firstFace);
  const { book } = rulesetFor(state.setup);
  const { deaths = [], eliminations = [], endings = {} } = setup.theme ?? {};

  const death =
    (how: Fate) =>
    (card: string, place: number): Story => {
      const [turn, seat] = [new Turn(base, state, firstFace), size - 1 - (place % size)];
      eliminate(turn, seat, how);
      const places = placesOfDeath(turn, seat);
      const values = { ...places, victims: turn.name(seat), obituary: obituary(turn, seat), round: '1' };
      return storyBy(turn, HEADINGS[book.id]?.[how] ?? STANDARD.death, fill(card, places), values);
    };
  const ending = (winner: string): Story[] => {
    const turn = new Turn(base, state, firstFace);
    tellEnding(turn, winner);
    return storiesIn(turn.notices);
  };
  const shown = publicSetup(setup);
  const possible = possibleRoles(state.setup);
  const roles = book.roles.filter(({ id }) => setup.theme?.roles?.[id] || possible.some((counts) => counts[id]));
  return {
    book,
    words: rulesetFor(shown)
      .rulesPage(shown)
      .find(({ title }) => title === GLOSSARY),
    cards: roles.map((role) => {
      const claim = claimOf(base, setup, role.id);
      return { role, claim: claim && claimLetter(claim) };
    }),
    opening: storiesIn(notices).slice(0, 1),
    deaths: deaths.map(death('killed')),
    eliminations: eliminations.map(death('voted-out')),
    endings: Object.keys(endings).flatMap(ending),
  };
}
