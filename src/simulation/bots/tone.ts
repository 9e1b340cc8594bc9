import { tradeOf } from './book-knowledge.ts';
import { seededRandom } from './seeded.ts';
import type { Talk } from './styles.ts';
import type { Tone } from './types.ts';
import { isGuilty, ownJob, type View, whim } from './view.ts';

/** How a bot's posts of today come across, to everyone alike. On the first day there is nothing to read them by. */
export function toneOf(view: View, talk: Talk): Tone {
  const { memory, hand, seed } = view;
  const random = whim(view, 'tone');
  const { innocent, goodLiar, poorLiar } = talk.looksBad;
  const isPoorTeam = seededRandom(seed, 'liars')(0) < talk.poorTeams;
  const guilty = (isPoorTeam ? poorLiar : goodLiar) + (memory.round === 2 ? talk.reread : 0);
  const looksBad = memory.round > 1 && random(0) < (isGuilty(view) ? guilty : innocent);
  const slips = tradeOf(ownJob(view)) !== undefined && random(1) < talk.slips;
  return { weight: looksBad ? talk.weight : 0, hintsAtRole: slips || memory.tones[hand.seat]?.hintsAtRole === true };
}
