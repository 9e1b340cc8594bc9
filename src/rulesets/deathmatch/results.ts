import type { Visit } from '../../engine/orders.ts';
import { isAlive } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import { investigate, scan, watch } from './roles.ts';
import { visitorsOf } from './visits.ts';

/** Only survivors get results. */
export function deliverResults(turn: Turn, visits: readonly Visit[]): void {
  for (const visit of visits) {
    if (!isAlive(turn.state, visit.by)) continue;
    if (visit.power === watch) reportVisitors(turn, visit, visits);
    if (visit.power === investigate || visit.power === scan) reportRole(turn, visit);
  }
}

function reportVisitors(turn: Turn, { by, target }: Visit, visits: readonly Visit[]): void {
  const visitors = visitorsOf(visits, target).filter((visitor) => visitor !== by);
  const subject = turn.name(target);
  const seen = `${visitors.length > 0 ? turn.names(visitors) : 'Nobody else'} targeted ${subject}.`;
  turn.tell(by, { type: 'saw', round: turn.state.phase.round, saw: { target, visitors } });
  turn.write(by, `Your watch on ${subject}`, `Hours in an air duct, and here is what you have to show for it. ${seen}`);
  turn.explain(
    by,
    `${turn.name(by)} kept watch. ${seen}`,
    "A Cat Burglar learns the names of the subject's other visitors.",
  );
}

function reportRole(turn: Turn, { by, target }: Visit): void {
  const subject = turn.name(target);
  const percent = Number(turn.options.investigationPercent);
  const found = turn.succeeds(`result:${by}`, `Does ${turn.name(by)} learn ${subject}'s role?`, percent);
  const role = turn.role(target);
  const learned = { about: target, is: found ? role.id : null, by: 'investigation' } as const;
  turn.tell(by, { type: 'learned', round: turn.state.phase.round, learned });
  turn.write(
    by,
    `Your result on ${subject}`,
    found
      ? `The envelope, please! ${subject}'s role: ${role.name}.`
      : `The envelope, please! Oh dear, it is empty. No result on ${subject}.`,
  );
}
