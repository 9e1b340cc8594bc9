import type { ComponentType } from 'react';
import type { GameSummary } from '../../../src/protocol/api/games.ts';
import { type Venue, venueOf } from '../../../src/protocol/venue.ts';
import { RelayNote } from '../relay/RelayNote.tsx';
import { RelayPanel } from '../relay/RelayPanel.tsx';
import { useGame } from './context.ts';

type VenueParts = {
  /** Stands in the thread, in place of the lobby and the composer. */
  ThreadNote?: ComponentType;
  DeskPanel?: ComponentType;
};

const PARTS: Partial<Record<GameSummary['kind'], VenueParts>> = {
  relay: { ThreadNote: RelayNote, DeskPanel: RelayPanel },
};

/** Where the game on show is played, with the parts of the page that this brings. */
export function useVenue(): Venue & VenueParts {
  const { summary } = useGame().game;
  return { ...venueOf(summary), ...PARTS[summary.kind] };
}
