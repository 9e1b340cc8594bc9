import type { SeatId } from '../../protocol/setup.ts';
import type { Heard } from './hearing.ts';
import { suspicionOf } from './judging.ts';
import { REPLIES, TIPS } from './lines.ts';
import { bestOf } from './seeded.ts';
import { freshLine, line, type Speaker } from './speech.ts';
import { deadlyCount } from './view.ts';

/** A bot's answer to a person's post: always when it is named, and to a claim or a vote when it is its turn to speak. */
export function replyTo(
  view: Speaker,
  other: SeatId,
  { claims, named, asks }: Heard,
  hasFloor: boolean,
): string | null {
  const { memory, hand } = view;
  const suspicion = suspicionOf(view);
  const voteOf = (seat: SeatId): SeatId | undefined => {
    const choice = deadlyCount(memory)?.votes.find(({ voter }) => voter === seat)?.choice;
    return choice === 'nobody' ? undefined : choice;
  };
  const accused = claims.flatMap((claim) => (claim.kind === 'verdict' && claim.guilty ? [claim.about] : []));
  const mark = named.find((seat) => seat === voteOf(other) || accused.includes(seat));
  const others = memory.living.filter((seat) => seat !== hand.seat);
  const target = voteOf(hand.seat) ?? bestOf(others, (seat) => suspicion.of(seat));

  if (mark === hand.seat) return line(view, REPLIES.defence, { other });
  if (hasFloor && claims.some(({ kind }) => kind === 'role')) {
    const credit = suspicion.credits.get(other);
    return line(view, credit ? REPLIES[credit.belief > 0.6 ? 'believe' : 'doubt'] : REPLIES.plain, { other });
  }
  if (hasFloor && mark !== undefined && memory.isAlive(mark)) {
    if (mark === target || suspicion.of(mark) > 0.3) return line(view, REPLIES.agree, { other, target: mark });
    if (target !== other) return line(view, REPLIES.disagree, { other, target });
  }
  const opinion = line(view, target === other ? REPLIES.suspect : REPLIES.named, { other, target });
  if (named.includes(hand.seat)) return opinion;
  if (!hasFloor || !asks || named.length > 0) return null;
  return TIPS.map((tip) => freshLine(view, [tip], { other })).find(Boolean) ?? opinion;
}
