import { writeForHost } from '../../engine/rulings.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Learned } from '../../protocol/notice.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { type Act, groupedBy, isVisit, working } from './acts.ts';
import { has, roleOf } from './holdings.ts';
import { ABILITIES } from './roles/abilities.ts';
import type { Ability, Finding, Scene } from './roles/ability.ts';
import { invite } from './rooms.ts';
import { WORDS } from './wording.ts';

type Use = Pick<Act, 'by' | 'target'>;

/** By day there are no acts, and so nothing to see and nobody framed. */
export function sceneOf(turn: Turn, acts: readonly Act[] = []): Scene {
  const seen = acts.flatMap((act) =>
    isVisit(act) && !act.isUnseen && act.kind ? [{ by: act.by, target: act.target, kind: act.kind }] : [],
  );
  const from = groupedBy(seen, ({ by }) => by);
  const to = groupedBy(seen, ({ target }) => target);
  const toByKind = groupedBy(seen, ({ target, kind }) => `${target} ${kind}`);
  const framed = new Set(working(acts, 'frame').map(({ target }) => target));
  return {
    name: (seat) => turn.name(seat),
    names: (seats) => turn.names(seats),
    side(seat) {
      const id = turn.role(seat).side;
      return { id, name: turn.ruleset.book.sides.find((side) => side.id === id)?.name ?? id };
    },
    dealt: (seat) => roleOf(turn, seat),
    has: (seat, ability) => has(turn, seat, ability),
    isFramed: (seat) => framed.has(seat),
    visitsBy: (seat) => from.get(seat) ?? [],
    visitsTo: (seat, kind) => (kind ? toByKind.get(`${seat} ${kind}`) : to.get(seat)) ?? [],
  };
}

export function tellFinding(turn: Turn, seat: SeatId, title: string, learned: Learned & Finding): void {
  const { round, label: phase } = turn.state.phase;
  turn.tell(seat, { type: 'learned', round, learned: { ...learned, phase } });
  turn.write(seat, title, learned.text);
}

/** What an order's giver learns by it. */
export function report(turn: Turn, scene: Scene, ability: Ability, { by, target }: Use, hasFailed = false): void {
  if (!ability.finds) return;
  const names = { by: turn.name(by), target: turn.name(target) };
  const title = turn.words(WORDS.result.title, names);
  const finding = hasFailed
    ? { is: 'no-result', text: turn.words(WORDS.result.none, names) }
    : ability.finds(scene, target, by);
  if (finding.is === 'visitors') {
    turn.tell(by, { type: 'saw', round: turn.state.phase.round, saw: { target, visitors: finding.seats ?? [] } });
    turn.write(by, title, finding.text);
  } else {
    tellFinding(turn, by, title, { ...finding, about: target, by: 'investigation', ability: ability.id });
  }
  const values = { ...names, result: finding.text, ability: ability.name, text: ability.text };
  turn.explainBy(by, hasFailed ? WORDS.night.noResult : WORDS.night.found, values);
}

/** What an order's target learns by it. */
export function leave(turn: Turn, { by, target }: Use, finding: Finding): void {
  const title = turn.state.phase.kind === 'night' ? WORDS.result.visitor : WORDS.result.byDay;
  tellFinding(turn, target, title, { about: by, ...finding, by: 'visit' });
  turn.explainBy(target, WORDS.night.given, { target: turn.name(target), result: finding.text });
}

/** Step 7. Gifts go out by ability, so that where one stands among the rest says nothing of who gave it. */
export function deliverResults(turn: Turn, acts: readonly Act[], dead: ReadonlySet<SeatId>): void {
  const scene = sceneOf(turn, acts);
  for (const act of acts)
    if (act.ability && !dead.has(act.by)) report(turn, scene, act.ability, act, Boolean(act.failure));

  const onSurvivors = acts.filter(({ target }) => !dead.has(target));
  const arrived = onSurvivors.filter(({ by, effect, failure }) => !failure && !(effect === 'invite' && dead.has(by)));
  const byAbility = groupedBy(arrived, ({ ability }) => ability);
  for (const ability of ABILITIES) {
    for (const act of byAbility.get(ability) ?? [])
      if (ability.gives) leave(turn, act, ability.gives(scene, act.target, act.by));
  }
  invite(turn, working(arrived, 'invite'));
  for (const act of onSurvivors) {
    if (!act.modifiers.includes('loud') || !isVisit(act)) continue;
    leave(turn, act, { is: 'visited', text: turn.words(WORDS.result.loud, { by: turn.name(act.by) }) });
  }
  for (const { seat, effect, letter } of turn.state.rulings) if (effect === 'write') writeForHost(turn, seat, letter);
}
