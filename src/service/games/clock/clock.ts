import { requirePlay } from '../../../engine/decide.ts';
import { phaseMinutes } from '../../../engine/state.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { counted, duration } from '../../../protocol/wording.ts';
import type { Db } from '../../../store/database.ts';
import { type Outage, outagesAfter } from '../../../store/heartbeat.ts';
import { DAY, HOUR, MINUTE } from '../../context.ts';
import type { GameChange } from '../state/change.ts';
import { followersOf, type Game, type GameInfo, type PhaseClock } from '../state/game.ts';
import { nearestAt, nextAt, type TimeOfDay } from './time-of-day.ts';

const LONGEST_WARNING = 3 * HOUR;
/** A phase that is closed this promptly hands its deadline on as the next one's start, so that deadlines do not creep. */
const PROMPT = 5000;
/** A pause or an outage this short is not worth the whole day that keeping to the time of day would cost. */
const SHORT_BREAK = HOUR;

function roughly(time: number): string {
  return duration(time < 2 * HOUR ? Math.ceil(time / MINUTE) : Math.round(time / HOUR) * 60);
}

function phaseLength({ play: { state } }: Game): number {
  return phaseMinutes(state) * MINUTE;
}

/** A phase shorter than a day cannot keep to a time of day. */
function timeOfDay(game: Game): TimeOfDay | null {
  return phaseLength(game) >= DAY ? game.info.hosting.deadlineClock : null;
}

/** A reminder that is still owed goes out at once if its time has passed. */
export function runUntil(change: GameChange, end: number): void {
  // Forums show their times to the minute.
  const deadline = venueOf(change.info).threadIsHere ? end : Math.ceil(end / MINUTE) * MINUTE;
  const remindAt = deadline - Math.min(LONGEST_WARNING, phaseLength(change) / 4);
  const reckoned = Math.max(change.info.clock.reckoned, change.now);
  const isOwed = remindAt > change.now || change.info.clock.remindAt !== null;
  change.amendClock({ deadline, remindAt: isOwed ? remindAt : null, reckoned, awaitsPosts: undefined });
}

/** Sets the clock for the phase that has just opened. A paused game stays paused. */
export function startClock(change: GameChange): void {
  const { deadline, halt, pausedAt } = change.info.clock;
  const isPaused = halt === 'paused' || pausedAt !== undefined;
  const length = phaseLength(change);
  change.amendClock({
    deadline: null,
    halt: isPaused ? 'paused' : null,
    left: length,
    ended: false,
    awaitsPosts: undefined,
    remindAt: change.now,
  });
  if (isPaused) return;
  const isPrompt = deadline !== null && deadline <= change.now && change.now - deadline < PROMPT;
  const end = (isPrompt ? deadline : change.now) + length;
  const clock = timeOfDay(change);
  runUntil(change, clock ? nearestAt(clock, end) : end);
}

/** When the open phase is to be closed: null while it waits for the host, and 0 for at once. */
export function closingTime({ info: { clock, stage }, play }: Game): number | null {
  if (stage !== 'playing' || clock.awaitsPosts || (clock.halt !== null && clock.halt !== 'paused')) return null;
  return play.state.decided || clock.ended ? 0 : clock.deadline;
}

/** Whether the phase has had its time, and waits only for its result. */
export function isHeld({ info: { clock } }: Game): boolean {
  return clock.halt !== null && clock.halt !== 'paused';
}

function requireOpenPhase(game: Game, phase?: number): void {
  requirePlay(game.play.state, phase);
  const open = game.play.state.phase;
  if (game.info.clock.halt === 'broken') throw new Refusal('conflict', 'A fault has halted the game. Resume it first.');
  if (isHeld(game))
    throw new Refusal('conflict', `${open.label} has closed, and waits for its result to be published.`);
}

/** Players plan by the deadline, so all are told when the host changes it. */
function tellAll(change: GameChange, action: string, text: string, reason: string): void {
  change.note(action, text, reason);
  change.notify(followersOf(change.info), 'phase', text);
}

export function pause(change: GameChange, reason: string): void {
  requireOpenPhase(change);
  const { deadline } = change.info.clock;
  if (deadline === null) throw new Refusal('conflict', 'The game is already paused.');
  const left = Math.max(deadline - change.now, 0);
  change.amendClock({ halt: 'paused', pausedAt: change.now, deadline: null, left, awaitsPosts: undefined });
  tellAll(change, 'pause', 'The host stopped the clock.', reason);
}

/** After a fault, this tries again whatever failed. */
export function resume(change: GameChange, reason: string): void {
  const { halt, left, deadline, pausedAt = change.now } = change.info.clock;
  if (halt !== 'paused' && halt !== 'broken') throw new Refusal('conflict', 'The game is not paused.');
  change.amendClock({ halt: null, pausedAt: undefined, listeningSince: change.now, reckoned: change.now });
  let text = 'The host started the clock again.';
  if (deadline === null && change.info.stage === 'playing') {
    const exact = change.now + left;
    const clock = change.now - pausedAt > SHORT_BREAK && timeOfDay(change);
    const end = clock ? nextAt(clock, exact) : exact;
    runUntil(change, end);
    text += ` ${change.play.state.phase.label} has ${roughly(end - change.now)} left.`;
    if (clock && end - exact >= MINUTE) {
      text += ` That is ${roughly(end - exact)} more than it had, so that it ends at ${clock.time}, ${clock.zone}.`;
    }
  }
  tellAll(change, 'resume', text, reason);
}

export function moveDeadline(change: GameChange, phase: number, minutes: number, reason: string): void {
  requireOpenPhase(change, phase);
  const { deadline, left } = change.info.clock;
  const shift = minutes * MINUTE;
  if (minutes === 0) throw new Refusal('invalid', 'Say by how many minutes to move the deadline.');
  const clock = deadline !== null && shift % DAY === 0 && timeOfDay(change);
  const exact = (deadline ?? change.now + left) + shift;
  // Whole days are those of the calendar, which across daylight saving are an hour shorter or longer.
  const kept = clock && nearestAt(clock, exact);
  const moved = kept && Math.abs(kept - exact) <= HOUR ? kept : exact;
  if (moved <= change.now) {
    throw new Refusal('invalid', 'That would put the deadline in the past. Take less off, or end the phase now.');
  }
  if (minutes < 0) change.amendClock({ remindAt: change.now });
  if (deadline === null) change.amendClock({ left: left + shift });
  else runUntil(change, moved);
  const what = `${minutes > 0 ? 'extended' : 'shortened'} ${change.play.state.phase.label}`;
  tellAll(change, 'move-deadline', `The host ${what} by ${duration(Math.abs(minutes))}.`, reason);
}

export function endPhase(change: GameChange, phase: number, reason: string): void {
  requireOpenPhase(change, phase);
  change.amendClock({ ended: true }, []);
  if (change.info.kind === 'practice') return;
  change.note('end-phase', `The host ended ${change.play.state.phase.label} early.`, reason);
}

function timeLost(outages: readonly Outage[], reckoned: number, deadline: number): number {
  let lost = 0;
  for (const { began, ended } of outages) {
    if (began < deadline + lost) lost += ended - Math.max(began, reckoned);
  }
  return lost;
}

/** Nobody can vote in a broken game, so its phase keeps the time that it had left. */
export async function brokenClock(db: Db, info: GameInfo, now: number): Promise<PhaseClock> {
  const { clock } = info;
  const { deadline, reckoned } = clock;
  const broken = { ...clock, halt: 'broken' } as const;
  if (deadline === null || !venueOf(info).threadIsHere) return broken;
  const left = deadline + timeLost(await outagesAfter(db, reckoned), reckoned, deadline) - now;
  return left > 0 ? { ...broken, deadline: null, remindAt: null, left } : broken;
}

/** Gives the open phase back whatever time no server was up for. */
export async function makeGoodOutages(change: GameChange): Promise<void> {
  const { deadline, reckoned } = change.info.clock;
  // A forum elsewhere stayed up, and its players go by the deadline that was posted there.
  if (deadline === null || closingTime(change) !== deadline || !venueOf(change.info).threadIsHere) return;
  const outages = await outagesAfter(change.tx.db, reckoned);
  const lost = timeLost(outages, reckoned, deadline);
  if (lost === 0) return;
  const clock = lost > SHORT_BREAK && timeOfDay(change);
  runUntil(change, clock ? nextAt(clock, deadline + lost) : deadline + lost);
  // The node that recorded the outage may have a clock that is ahead of this one's.
  change.amendClock({ reckoned: Math.max(change.now, ...outages.map(({ ended }) => ended)) });
  if (lost > HOUR) change.amendClock({ listeningSince: change.now });
  const length = lost < MINUTE ? counted(Math.round(lost / 1000), 'second') : duration(Math.round(lost / MINUTE));
  change.note('outage', `The server was down for ${length}, and ${change.play.state.phase.label} gets that time back.`);
}
