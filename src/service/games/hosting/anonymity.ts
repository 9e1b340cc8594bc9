import { Refusal } from '../../../protocol/refusal.ts';
import type { GameInfo } from '../state/game.ts';

/** A blind host who could turn it off and on again would have read the reserve list. */
export function checkAnonymity({ stage, hosting, signUps }: GameInfo, wanted: boolean | undefined): void {
  if (wanted === undefined || wanted === Boolean(hosting.anonymous)) return;
  if (stage !== 'sign-ups') {
    throw new Refusal('conflict', 'The roles are dealt, so it is too late to change whether the game is anonymous.');
  }
  if (!wanted && signUps) {
    throw new Refusal('conflict', 'People have signed up unnamed, so the game stays anonymous. Or call it off.');
  }
}
