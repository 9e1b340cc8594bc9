import type { Addressed, Phase } from '../protocol/notice.ts';
import type { RecapPhase } from '../protocol/picture.ts';

/** What really happened, phase by phase. `opening` is the phase that was open before the first notice. */
export function recapOf(notices: Iterable<Addressed>, opening: Phase | null = null): RecapPhase[] {
  let current = blank(opening);
  const phases = [current];
  for (const { to, notice } of notices) {
    if (typeof to === 'number') continue;
    switch (notice.type) {
      case 'phase-opened':
        current = blank(notice.phase);
        phases.push(current);
        break;
      case 'visit':
        current.visits.push({ by: notice.by, act: notice.act, label: notice.label, target: notice.target });
        break;
      case 'drawn':
        current.draws.push({ question: notice.question, result: notice.result, chance: notice.chance });
        break;
      case 'explained':
        current.explanations.push({ seat: notice.seat, text: notice.text, rule: notice.rule });
        break;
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

function blank(phase: Phase | null): RecapPhase {
  return { phase, visits: [], draws: [], explanations: [], counts: [], deaths: [], stories: [], hostActs: [] };
}
