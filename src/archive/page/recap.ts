import type { RecapPhase } from '../../protocol/picture.ts';
import { stepsOf, tableIn } from '../../view/recap.ts';
import { type Html, html } from './html.ts';
import { type Cast, finalCount, hostAct, nameOf } from './posts.ts';

export function recapPhase(final: Cast, recap: RecapPhase): Html | null {
  const cast = { ...final, table: tableIn(final.table, recap) };
  const { phase, visits, draws, counts, stories, hostActs } = recap;
  const steps = stepsOf(recap);
  const parts = [
    counts.map((count) => finalCount(cast, count)),
    listed(
      // Where the steps follow, some of these may prove to be no visits.
      steps.some(({ title }) => title) ? 'The orders' : 'Who visited whom',
      visits.map(
        ({ by, label, target, hindered }) =>
          html`${nameOf(cast, by)} → ${nameOf(cast, target)} <span class="tag">${label}${hindered && ', failed'}</span>`,
      ),
    ),
    listed(
      'The dice',
      draws.map(
        ({ question, result, chance }) =>
          html`${question} <strong>${result}</strong> <span class="tag">${chance}</span>`,
      ),
    ),
    steps.flatMap(({ title = 'Why', explanations }) =>
      listed(
        title,
        explanations.map(({ text, rule }) => html`${text} <span class="soft">${rule}</span>`),
      ),
    ),
    listed('The host', hostActs.map(hostAct)),
    listed(
      'As announced',
      stories.flatMap(({ summary }) => summary.map((line) => html`${line}`)),
    ),
  ].flat();
  return parts.length > 0 ? html`<div class="post"><h3>${phase?.label ?? 'The deal'}</h3>${parts}</div>\n` : null;
}

function listed(heading: string, items: readonly Html[]): Html[] {
  return items.length > 0
    ? [html`<h4 class="typed">${heading}</h4><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`]
    : [];
}
