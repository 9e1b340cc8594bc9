import { obituary } from '../../engine/deaths.ts';
import { deathPassage, passage, tellStory } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { casualties, quietShifts, welcomes } from './stories/backstage.ts';
import { coronations, noLosers, sendOffs } from './stories/ballots.ts';
import { WORDS } from './wording.ts';

/** Only what is public goes in, so a save, a meeting and no robot vote all read the same. */
type Episode = { loser: SeatId | null; others: readonly SeatId[]; leader: SeatId | null };

export function broadcast(turn: Turn, { loser, others, leader }: Episode): void {
  const round = String(turn.state.phase.round);
  const paragraphs = [passage(turn, welcomes, { round })];
  const summary: string[] = [];
  const { episode } = WORDS;
  const deathOf = (line: string, seat: SeatId): string =>
    turn.words(line, { victim: turn.name(seat), obituary: obituary(turn, seat) });
  if (loser === null) {
    paragraphs.push(passage(turn, noLosers));
    summary.push(turn.words(episode.noLoser));
  } else {
    paragraphs.push(deathPassage(turn, sendOffs, loser));
    summary.push(deathOf(episode.loser, loser));
  }
  for (const seat of others) {
    paragraphs.push(deathPassage(turn, casualties, seat));
    summary.push(deathOf(episode.casualty, seat));
  }
  if (others.length === 0) {
    paragraphs.push(passage(turn, quietShifts));
    summary.push(loser === null ? episode.nobodyDied : episode.nobodyElseDied);
  }
  if (leader !== null) {
    paragraphs.push(passage(turn, coronations, { leader: turn.name(leader) }));
    summary.push(turn.words(episode.leader, { leader: turn.name(leader) }));
  }
  tellStory(turn, { title: turn.words(episode.title, { round }), text: paragraphs.join('\n\n'), summary });
}
