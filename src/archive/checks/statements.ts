import type { Fact } from '../../engine/facts.ts';
import type { JournalEntry } from '../../engine/journal.ts';
import type { State } from '../../engine/state.ts';
import type { Candidate } from '../../protocol/ballot.ts';
import type { Addressed } from '../../protocol/notice.ts';
import type { Rulebook } from '../../protocol/rulebook.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import { roleName } from '../summary.ts';

type Recorded = Pick<JournalEntry, 'facts' | 'notices'>;
/** "Ivy's Day 1 vote" was "for Kay". */
type Statement = [subject: string, value: string];
type Scene = Pick<State, 'seats' | 'phase' | 'counts'> & { book: Rulebook };

function nameOf({ seats }: Scene, who: Candidate | null): string {
  return typeof who === 'number' ? (seats[who]?.name ?? 'someone who did not play') : 'nobody';
}

function ballotName({ phase, counts }: Scene, id: string): string {
  const label = counts.length > 1 ? counts.find(({ ballot }) => ballot.id === id)?.ballot.label : undefined;
  return `${phase.label} ${label ? `${label} ` : ''}vote`;
}

function vote(scene: Scene, ballot: string, voter: SeatId, choice: Candidate | undefined): Statement {
  const value = choice === undefined ? 'withdrawn' : `for ${nameOf(scene, choice)}`;
  return [`${nameOf(scene, voter)}'s ${ballotName(scene, ballot)}`, value];
}

function order(scene: Scene, by: SeatId, target: Candidate | null): Statement {
  return [`${nameOf(scene, by)}'s ${scene.phase.label} order`, `on ${nameOf(scene, target)}`];
}

function role(scene: Scene, seat: SeatId, id: string): Statement {
  return [`${nameOf(scene, seat)}'s role`, roleName(scene.book, id)];
}

/** What facts and notices both record. */
function event(scene: Scene, said: Fact | Addressed['notice']): Statement[] {
  switch (said.type) {
    case 'eliminated':
      return [[nameOf(scene, said.seat), `${said.how.replace('-', ' ')} in ${scene.phase.label}`]];
    case 'ended': {
      const side = scene.book.sides.find(({ id }) => id === said.winner)?.name ?? said.winner;
      return [
        ['the ending', side === null ? 'without a winner' : side === 'draw' ? 'a draw' : `a win for the ${side}`],
      ];
    }
    case 'office':
    case 'office-filled':
      return [[`the ${said.office.replaceAll('-', ' ')}`, nameOf(scene, said.seat)]];
    default:
      return [];
  }
}

function inFact(scene: Scene, fact: Fact): Statement[] {
  switch (fact.type) {
    case 'dealt':
      return fact.seats.map((dealt, seat) => role(scene, seat, dealt.role));
    case 'vote-cast':
      return [vote(scene, fact.ballot, fact.voter, fact.vote?.choice)];
    case 'secret-vote-cast':
      return [vote(scene, fact.secret.ballot, fact.secret.voter, fact.secret.vote?.choice)];
    case 'order-given':
      return [order(scene, fact.order.by, fact.order.target)];
    default:
      return event(scene, fact);
  }
}

function inNotice(scene: Scene, { to, notice }: Addressed): Statement[] {
  const reader = typeof to === 'number' ? to : -1;
  const result = `${nameOf(scene, reader)}'s ${scene.phase.number > 0 ? scene.phase.label : 'first'} report`;
  switch (notice.type) {
    case 'role':
      return [role(scene, reader, notice.role)];
    case 'voted':
      return [vote(scene, notice.ballot, notice.voter, notice.vote?.choice)];
    case 'counted':
      return [
        ...notice.votes.map(({ voter, choice }) => vote(scene, notice.ballot, voter, choice)),
        [`the choice of the ${ballotName(scene, notice.ballot)}`, nameOf(scene, notice.elected)],
      ];
    case 'standing':
      return scene.counts.some(({ ballot }) => ballot.id === notice.act)
        ? [vote(scene, notice.act, reader, notice.choice ?? undefined)]
        : [order(scene, reader, notice.choice)];
    case 'visit':
      return [order(scene, notice.by, notice.target)];
    case 'declared':
      return [order(scene, notice.seat, notice.target)];
    case 'learned': {
      const { about, is } = notice.learned;
      return [
        [`${result} on ${nameOf(scene, about)}`, `"${is ? roleName(scene.book, is).replace('-', ' ') : 'no result'}"`],
      ];
    }
    case 'saw':
      return [[result, `of a visit by ${listed(notice.saw.visitors.map((seat) => nameOf(scene, seat))) || 'nobody'}`]];
    case 'eliminated':
      return [...event(scene, notice), ...(notice.role ? [role(scene, notice.seat, notice.role)] : [])];
    case 'ended':
      return [...event(scene, notice), ...notice.roles.map((shown, seat) => role(scene, seat, shown.role))];
    default:
      return event(scene, notice);
  }
}

function statementsIn(scene: Scene, { facts, notices }: Recorded): Statement[] {
  return [...facts.flatMap((fact) => inFact(scene, fact)), ...notices.flatMap((sent) => inNotice(scene, sent))];
}

function lacking(some: readonly Statement[], among: readonly Statement[]): Statement[] {
  const present = new Set(some.map(String));
  return among.filter((statement) => !present.has(String(statement)));
}

/** How a recorded step departs from the true one, in a player's words. Null if it is in nothing that a player names. */
export function departure(scene: Scene, recorded: Recorded, replayed: Recorded, isCertain = true): string | null {
  const [claimed, real] = [statementsIn(scene, recorded), statementsIn(scene, replayed)];
  const truth = new Map(real);
  const untrue = lacking(real, claimed);
  const changed = untrue.find(([subject]) => truth.has(subject));
  if (changed) {
    const [subject, value] = changed;
    if (!isCertain) return `${subject} is ${truth.get(subject)} in one place, and ${value} in another`;
    return `${subject} was ${truth.get(subject)}, not ${value.replace(/^(for|on) /, '')}`;
  }
  const [omitted] = lacking(claimed, real);
  if (omitted) return `${omitted.join(' was ')}, but the file leaves that out`;
  return untrue[0] ? `it says that ${untrue[0].join(' was ')}, which is not so` : null;
}
