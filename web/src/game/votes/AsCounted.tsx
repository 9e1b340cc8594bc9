import type { ReactElement, ReactNode } from 'react';
import { tableAtCount } from '../../../../src/view/history.ts';
import { GameContext, useGame } from '../context.ts';
import { useEarlierHolders } from './histories.ts';

type AsCountedProps = { phase: string | null; ballot: string; children: ReactNode };

/** Inside it, each seat goes by the name of whoever held it when that ballot closed. */
export function AsCounted({ phase, ballot, children }: AsCountedProps): ReactElement {
  const context = useGame();
  const table = tableAtCount(context.game.table, useEarlierHolders(), phase, ballot);
  return <GameContext value={{ ...context, game: { ...context.game, table } }}>{children}</GameContext>;
}
