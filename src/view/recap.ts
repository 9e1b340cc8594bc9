import type { Addressed, Explained, Phase } from '../protocol/notice.ts';
import type { RecapPhase, Table } from '../protocol/picture.ts';
import type { SeatId } from '../protocol/setup.ts';

/** What really happened, phase by phase. `opening` is the phase that was open before the first notice. */
export function recapOf(notices: Iterable<Addressed>, opening: Phase | null = null): RecapPhase[] {
  let current = blank(opening);
  const phases = [current];
  let names: string[] = [];
  for (const { to, notice } of notices) {
    if (typeof to === 'number') continue;
    switch (notice.type) {
      case 'dealt':
        names = notice.players.map(({ name }) => name);
        break;
      case 'renamed':
        creditHolder(phases, notice.seat, names[notice.seat], notice.player.name);
        names[notice.seat] = notice.player.name;
        break;
      case 'phase-opened':
        current = blank(notice.phase);
        phases.push(current);
        break;
      case 'visit':
        current.visits.push({ by: notice.by, act: notice.act, label: notice.label, target: notice.target });
        break;
      case 'hindered': {
        const visit = current.visits.find(({ by, act }) => by === notice.by && act === notice.act);
        if (visit) visit.hindered = true;
        break;
      }
      case 'drawn':
        current.draws.push({ question: notice.question, result: notice.result, chance: notice.chance });
        break;
      case 'explained': {
        const { type, ...explained } = notice;
        current.explanations.push(explained);
        break;
      }
      case 'counted':
        current.counts.push({ label: notice.label, votes: notice.votes, elected: notice.elected });
        break;
      case 'eliminated':
        current.deaths.push(notice.seat);
        break;
      case 'story':
        current.stories.push({ title: notice.title, text: notice.text, summary: notice.summary });
        break;
      case 'host-acted':
        current.hostActs.push({ text: notice.text, reason: notice.reason });
        break;
    }
  }
  return phases;
}

/** The phases so far keep the name of the player who is leaving the seat, and the open one has both names. */
function creditHolder(phases: RecapPhase[], seat: SeatId, old: string | undefined, next: string): void {
  if (old === undefined || old === next) return;
  for (const phase of phases) {
    const holder = phase.heldBy?.[seat] ?? old;
    phase.heldBy = { ...phase.heldBy, [seat]: phase === phases.at(-1) ? `${holder}/${next}` : holder };
  }
}

export type RecapStep = { title: string | undefined; explanations: Explained[] };

/** A phase's explanations under the steps of its close. What happened while it was open has no title. */
export function stepsOf({ explanations }: RecapPhase): RecapStep[] {
  const steps: RecapStep[] = [];
  for (const explained of explanations) {
    const last = steps.at(-1);
    if (last && last.title === explained.step) last.explanations.push(explained);
    else steps.push({ title: explained.step, explanations: [explained] });
  }
  return steps;
}

/** The table under the names that it had in a phase. */
export function tableIn(table: Table, { heldBy }: Pick<RecapPhase, 'heldBy'>): Table {
  return { ...table, seats: table.seats.map((seat, id) => ({ ...seat, name: heldBy?.[id] ?? seat.name })) };
}

function blank(phase: Phase | null): RecapPhase {
  return { phase, visits: [], draws: [], explanations: [], counts: [], deaths: [], stories: [], hostActs: [] };
}
