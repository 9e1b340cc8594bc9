import { obituary } from '../../engine/deaths.ts';
import { passage, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { casualties, quietShifts, welcomes } from './stories/backstage.ts';
import { coronations, noLosers, sendOffs } from './stories/ballots.ts';

/** Only what is public goes in, so a save, a meeting and no robot vote all read the same. */
type Episode = { loser: SeatId | null; others: readonly SeatId[]; leader: SeatId | null };

export function broadcast(turn: Turn, { loser, others, leader }: Episode): void {
  const round = String(turn.state.phase.round);
  const paragraphs = [passage(turn, welcomes, { round })];
  const summary: string[] = [];
  if (loser === null) {
    paragraphs.push(passage(turn, noLosers));
    summary.push('Nobody was voted Team Loser.');
  } else {
    paragraphs.push(passage(turn, sendOffs, { victim: turn.name(loser) }));
    summary.push(`${turn.name(loser)} was the Team Loser. ${obituary(turn, loser)}`);
  }
  for (const seat of others) {
    paragraphs.push(passage(turn, casualties, { victim: turn.name(seat) }));
    summary.push(`${turn.name(seat)} was found dead. ${obituary(turn, seat)}`);
  }
  if (others.length === 0) {
    paragraphs.push(passage(turn, quietShifts));
    summary.push(loser === null ? 'Nobody died.' : 'Nobody else died.');
  }
  if (leader !== null) {
    paragraphs.push(passage(turn, coronations, { leader: turn.name(leader) }));
    summary.push(`${turn.name(leader)} is Team Leader for the next round.`);
  }
  tellStory(turn, { title: `Episode ${round}`, text: paragraphs.join('\n\n'), summary });
}
