import { type ComponentType, lazy } from 'react';
import type { GameSummary } from '../../../src/protocol/api/games.ts';
import { type Venue, venueOf } from '../../../src/protocol/venue.ts';
import { BridgeNote } from '../bridge/BridgeNote.tsx';
import { RelayNote } from '../relay/RelayNote.tsx';
import { RelayPanel } from '../relay/RelayPanel.tsx';
import { useGame } from './context.ts';

type VenueParts = {
  /** Stands in the thread, in place of the lobby and the composer. */
  ThreadNote?: ComponentType;
  DeskPanel?: ComponentType;
  /** Routes of its own, under the game's. */
  Tabs?: ComponentType;
};

const PARTS: Partial<Record<GameSummary['kind'], VenueParts>> = {
  relay: { ThreadNote: RelayNote, DeskPanel: RelayPanel },
  bridged: {
    ThreadNote: BridgeNote,
    DeskPanel: lazy(async () => ({ default: (await import('../bridge/BridgePanel.tsx')).BridgePanel })),
    Tabs: lazy(async () => ({ default: (await import('../bridge/BridgeTabs.tsx')).BridgeTabs })),
  },
};

/** Where the game on show is played, with the parts of the page that this brings. */
export function useVenue(): Venue & VenueParts {
  return partsOf(useGame().game.summary);
}

export function partsOf(summary: GameSummary): Venue & VenueParts {
  return { ...venueOf(summary), ...PARTS[summary.kind] };
}
