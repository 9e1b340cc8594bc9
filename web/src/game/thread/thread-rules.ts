import type { Hosting } from '../../../../src/protocol/api/games.ts';
import { CAP_LIFT_MINUTES } from '../../../../src/protocol/api/limits.ts';
import { counted, duration } from '../../../../src/protocol/wording.ts';

/** The cap and the minimum, in words. */
export function threadRules({ postCap, capLiftMinutes = CAP_LIFT_MINUTES, postMinimum }: Hosting): string[] {
  const lift = capLiftMinutes > 0 ? `, until ${duration(capLiftMinutes)} before its deadline` : '';
  return [
    postCap && `Each player may make ${counted(postCap, 'post')} in a phase${lift}. A vote alone is always taken.`,
    postMinimum && `Whoever makes fewer than ${counted(postMinimum, 'post')} in a phase with a vote is prodded.`,
  ].filter((rule) => typeof rule === 'string');
}
