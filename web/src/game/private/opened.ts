import { useEffect } from 'react';
import { useDevice, writeDevice } from '../../api/device.ts';
import { useGame } from '../context.ts';
import { mayMove } from '../moves.ts';

/**
 * Why the Private tab wears a dot, if it does. A dot for a room's talk or a night's result would show the role to an
 * onlooker, so every living player gets one alike with each phase, until they have opened the envelope.
 */
export function usePrivateDot(): string | null {
  const { game, unsealed } = useGame();
  const { you, summary, table, hand, feeds } = game;
  const name = `opened:${you?.name}:${summary.id}`;
  const phase = table.phase?.number ?? 0;
  const isOpened = useDevice<number>(name) === phase;

  useEffect(() => {
    if (unsealed !== null && hand && !isOpened) writeDevice(name, phase);
  }, [unsealed, hand, isOpened, name, phase]);

  const common = feeds.filter(({ kind }) => kind === 'host' || kind === 'graveyard');
  if (you && common.some(({ posts, read }) => posts > read)) return 'unread';
  return mayMove(hand) && summary.stage !== 'over' && !isOpened ? 'not opened this phase' : null;
}
