import { isAlive } from '../../engine/state.ts';
import type { Explanation, Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { type Act, groupedBy, isVisit, ruled, working } from './acts.ts';
import { has, Spending } from './holdings.ts';
import type { Effect } from './roles/ability.ts';
import { WORDS } from './wording.ts';

/** A kill, and the player on whom it now falls. */
type Blow = { by: SeatId; victim: SeatId };

function explain(turn: Turn, { by, victim }: Blow, why: Explanation, saviour?: SeatId): void {
  turn.explainBy(victim, why, { by: turn.name(by), victim: turn.name(victim), saviour: turn.name(saviour ?? victim) });
}

/** Takes the Bodyguard who steps in out of those who could. It is a draw only if they outnumber the kills. */
function takeBodyguard(turn: Turn, guards: Act[], blow: Blow, kills: number): Act | undefined {
  const sides = guards.length > kills ? guards.length : 1;
  const [guard] = guards.splice(turn.roll({ purpose: `bodyguard:${blow.victim}:${kills}`, sides }), 1);
  const question = turn.words(WORDS.kills.bodyguard, { by: turn.name(blow.by), target: turn.name(blow.victim) });
  if (guard && sides > 1) turn.report(question, turn.name(guard.by), `1/${sides}`);
  return guard;
}

/** Step 5: whom the kills kill. */
export function resolveKills(turn: Turn, acts: readonly Act[]): Set<SeatId> {
  const onEach = (effect: Effect): Map<SeatId, Act[]> => groupedBy(working(acts, effect), ({ target }) => target);
  const [doctors, bodyguards, jails] = [onEach('heal'), onEach('guard'), onEach('jail')];
  const hiders = new Set(working(acts, 'hide').map(({ by }) => by));
  const spared = ruled(turn, 'protect');
  const dead = new Set([...ruled(turn, 'kill')].filter((seat) => isAlive(turn.state, seat)));
  for (const victim of dead) explain(turn, { by: victim, victim }, WORDS.kills.ruled);

  /** Each of these says whether it cancelled the kill. */
  const cancel = (blow: Blow, why: Explanation, saviour: SeatId | undefined): boolean => {
    if (saviour !== undefined) explain(turn, blow, why, saviour);
    return saviour !== undefined;
  };
  const isSpared = (blow: Blow): boolean => spared.has(blow.victim) && cancel(blow, WORDS.kills.spared, blow.victim);
  const isHealed = (blow: Blow): boolean =>
    !has(turn, blow.victim, 'macho') && cancel(blow, WORDS.kills.healed, doctors.get(blow.victim)?.pop()?.by);

  const falling: Blow[] = [];
  for (const [victim, kills] of onEach('kill')) {
    const strong = spared.has(victim) ? undefined : kills.find(({ isStrong }) => isStrong);
    if (strong) {
      explain(turn, { by: strong.by, victim }, WORDS.kills.strong);
      dead.add(victim);
      continue;
    }
    const isMacho = has(turn, victim, 'macho');
    const left = kills
      .map(({ by }) => ({ by, victim }))
      .filter((blow) => !isSpared(blow))
      .filter((blow) => !(hiders.has(victim) && cancel(blow, WORDS.kills.hiding, victim)))
      .filter((blow) => isMacho || !cancel(blow, WORDS.kills.jailed, jails.get(victim)?.[0]?.by))
      .filter((blow) => !isHealed(blow));
    for (const [place, blow] of left.entries()) {
      const guard = isMacho ? undefined : takeBodyguard(turn, bodyguards.get(victim) ?? [], blow, left.length - place);
      falling.push(guard && cancel(blow, WORDS.kills.taken, guard.by) ? { ...blow, victim: guard.by } : blow);
    }
  }

  const spending = new Spending(turn);
  for (const [victim, blows] of groupedBy(falling, (blow) => blow.victim)) {
    if (dead.has(victim)) continue;
    const left = blows.filter((blow) => !isSpared(blow) && !isHealed(blow));
    const absorbed = spending.absorb(victim, left.length);
    const fatal = has(turn, victim, 'macho') ? WORDS.kills.macho : WORDS.kills.fatal;
    for (const [place, blow] of left.entries()) explain(turn, blow, place < absorbed ? WORDS.kills.vest : fatal);
    if (left.length > absorbed) dead.add(victim);
  }
  spending.record();
  return dead;
}

/** Step 6, but for the Traitors: the Weak die, and then the Hiders behind anyone who died. */
export function addWeakAndHiders(turn: Turn, acts: readonly Act[], dead: Set<SeatId>): void {
  const die = ({ by, target }: Act, why: Explanation): void => {
    if (!dead.has(by)) turn.explainBy(by, why, { victim: turn.name(by), target: turn.name(target) });
    dead.add(by);
  };
  for (const act of acts) {
    if (act.modifiers.includes('weak') && isVisit(act) && turn.role(act.target).side !== 'town')
      die(act, WORDS.kills.weak);
  }
  const behind = groupedBy(working(acts, 'hide'), ({ target }) => target);
  // A set's loop reaches what is added during it, so this follows a chain of Hiders to its end.
  for (const seat of dead) for (const hider of behind.get(seat) ?? []) die(hider, WORDS.kills.hider);
}
