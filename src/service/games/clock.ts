import { requirePlay } from '../../engine/decide.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { counted, duration } from '../../protocol/wording.ts';
import type { Db } from '../../store/database.ts';
import { type Outage, outagesAfter } from '../../store/pulse.ts';
import { DAY, HOUR, MINUTE } from '../context.ts';
import type { Draft } from './draft.ts';
import type { Game, PhaseClock, Sheet } from './game.ts';
import { nearestAt, nextAt, type TimeOfDay } from './time-of-day.ts';

const LONGEST_WARNING = 3 * HOUR;
/** A phase that is closed this promptly hands its deadline on as the next one's start, so that deadlines do not creep. */
const PROMPT = 5000;

function phaseLength({ play: { state } }: Game): number {
  return (state.setup.minutes[state.phase.kind] ?? 0) * MINUTE;
}

/** A phase shorter than a day cannot keep to a time of day. */
function timeOfDay(game: Game): TimeOfDay | null {
  return phaseLength(game) >= DAY ? game.sheet.hosting.deadlineClock : null;
}

function runUntil(draft: Draft, end: number): void {
  // Forums show their times to the minute.
  const deadline = draft.sheet.relay ? Math.ceil(end / MINUTE) * MINUTE : end;
  const remindAt = deadline - Math.min(LONGEST_WARNING, phaseLength(draft) / 4);
  const reckoned = Math.max(draft.sheet.clock.reckoned, draft.now);
  draft.amendClock({ deadline, remindAt: remindAt > draft.now ? remindAt : null, reckoned });
}

/** Sets the clock for the phase that has just opened. A paused game stays paused. */
export function startClock(draft: Draft): void {
  const { deadline, halt } = draft.sheet.clock;
  const length = phaseLength(draft);
  draft.amendClock({ deadline: null, halt: halt === 'paused' ? halt : null, left: length, ended: false });
  if (halt === 'paused') return;
  const isPrompt = deadline !== null && deadline <= draft.now && draft.now - deadline < PROMPT;
  const end = (isPrompt ? deadline : draft.now) + length;
  const clock = timeOfDay(draft);
  runUntil(draft, clock ? nearestAt(clock, end) : end);
}

/** When the open phase is to be closed: null while it waits for the host, and 0 for at once. */
export function closingTime({ sheet: { clock, stage }, play }: Game): number | null {
  if (stage !== 'playing' || (clock.halt !== null && clock.halt !== 'paused')) return null;
  return play.state.decided || clock.ended ? 0 : clock.deadline;
}

/** Whether the phase has had its time, and waits only for its result. */
export function isHeld({ sheet: { clock } }: Game): boolean {
  return clock.halt !== null && clock.halt !== 'paused';
}

function requireOpenPhase(game: Game, phase?: number): void {
  requirePlay(game.play.state, phase);
  const open = game.play.state.phase;
  if (game.sheet.clock.halt === 'broken')
    throw new Refusal('conflict', 'A fault has halted the game. Resume it first.');
  if (isHeld(game))
    throw new Refusal('conflict', `${open.label} has closed, and waits for its result to be published.`);
}

export function pause(draft: Draft, reason: string): void {
  requireOpenPhase(draft);
  const { deadline } = draft.sheet.clock;
  if (deadline === null) throw new Refusal('conflict', 'The game is already paused.');
  draft.amendClock({ halt: 'paused', deadline: null, remindAt: null, left: deadline - draft.now });
  draft.note('pause', 'The host stopped the clock.', reason);
}

/** After a fault, this tries again whatever failed. */
export function resume(draft: Draft, reason: string): void {
  const { halt, left, deadline } = draft.sheet.clock;
  if (halt !== 'paused' && halt !== 'broken') throw new Refusal('conflict', 'The game is not paused.');
  draft.amendClock({ halt: null, listeningSince: draft.now, reckoned: draft.now });
  if (deadline === null && draft.sheet.stage === 'playing') {
    const clock = timeOfDay(draft);
    runUntil(draft, clock ? nextAt(clock, draft.now + left) : draft.now + left);
  }
  draft.note('resume', 'The host started the clock again.', reason);
}

export function moveDeadline(draft: Draft, phase: number, minutes: number, reason: string): void {
  requireOpenPhase(draft, phase);
  const { deadline, left } = draft.sheet.clock;
  const shift = minutes * MINUTE;
  if (minutes === 0) throw new Refusal('invalid', 'Say by how many minutes to move the deadline.');
  const clock = deadline !== null && shift % DAY === 0 && timeOfDay(draft);
  const exact = (deadline ?? draft.now + left) + shift;
  // Whole days are those of the calendar, which across daylight saving are an hour shorter or longer.
  const kept = clock && nearestAt(clock, exact);
  const moved = kept && Math.abs(kept - exact) <= HOUR ? kept : exact;
  if (moved <= draft.now) {
    throw new Refusal('invalid', 'That would put the deadline in the past. Take less off, or end the phase now.');
  }
  if (deadline === null) draft.amendClock({ left: left + shift });
  else runUntil(draft, moved);
  const change = `${minutes > 0 ? 'extended' : 'shortened'} ${draft.play.state.phase.label}`;
  draft.note('move-deadline', `The host ${change} by ${duration(Math.abs(minutes))}.`, reason);
}

export function endPhase(draft: Draft, phase: number, reason: string): void {
  requireOpenPhase(draft, phase);
  draft.amendClock({ ended: true }, []);
  if (draft.sheet.kind === 'practice') return;
  draft.note('end-phase', `The host ended ${draft.play.state.phase.label} early.`, reason);
}

function timeLost(outages: readonly Outage[], reckoned: number, deadline: number): number {
  let lost = 0;
  for (const { began, ended } of outages) {
    if (began < deadline + lost) lost += ended - Math.max(began, reckoned);
  }
  return lost;
}

/** Nobody can vote in a broken game, so its phase keeps the time that it had left. */
export async function brokenClock(db: Db, { clock, relay }: Sheet, now: number): Promise<PhaseClock> {
  const { deadline, reckoned } = clock;
  const broken = { ...clock, halt: 'broken' } as const;
  if (deadline === null || relay) return broken;
  const left = deadline + timeLost(await outagesAfter(db, reckoned), reckoned, deadline) - now;
  return left > 0 ? { ...broken, deadline: null, remindAt: null, left } : broken;
}

/** Gives the open phase back whatever time no server was up for. */
export async function makeGoodOutages(draft: Draft): Promise<void> {
  const { deadline, reckoned } = draft.sheet.clock;
  // A relay game's forum stayed up, and its players go by the deadline that was posted there.
  if (deadline === null || closingTime(draft) !== deadline || draft.sheet.relay) return;
  const outages = await outagesAfter(draft.tx.db, reckoned);
  const lost = timeLost(outages, reckoned, deadline);
  if (lost === 0) return;
  // A short outage is not worth the whole day that keeping to the time of day would cost.
  const clock = lost > HOUR && timeOfDay(draft);
  runUntil(draft, clock ? nextAt(clock, deadline + lost) : deadline + lost);
  // The node that recorded the outage may have a clock that is ahead of this one's.
  draft.amendClock({ reckoned: Math.max(draft.now, ...outages.map(({ ended }) => ended)) });
  if (lost > HOUR) draft.amendClock({ listeningSince: draft.now });
  const length = lost < MINUTE ? counted(Math.round(lost / 1000), 'second') : duration(Math.round(lost / MINUTE));
  draft.note('outage', `The server was down for ${length}, and ${draft.play.state.phase.label} gets that time back.`);
}
