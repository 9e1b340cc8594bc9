import type { ReactElement } from 'react';
import type { Candidate, Vote } from '../../../../src/protocol/ballot.ts';
import { wagonsOf } from '../../../../src/protocol/tally.ts';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';

const MOST_LINES = 6;
const PLOT = { left: 22, right: 392, top: 10, bottom: 170 };
/** Lines at the same height are drawn this far apart, so that none hides another. */
const SPREAD = 2.5;

type Line = { choice: Candidate; totals: number[]; peak: number };

function linesOf(counts: Vote[][]): Line[] {
  const steps = counts.map(wagonsOf);
  const choices = new Set(steps.flat().map(({ choice }) => choice));
  const lines = [...choices].map((choice) => {
    const totals = steps.map((wagons) => wagons.find((wagon) => wagon.choice === choice)?.total ?? 0);
    return { choice, totals, peak: Math.max(...totals) };
  });
  return lines.sort((a, b) => b.peak - a.peak).slice(0, MOST_LINES);
}

/** The largest wagons, vote by vote. `step` is the count on show. */
export function WagonChart({ counts, step }: { counts: Vote[][]; step: number }): ReactElement {
  const { game } = useGame();
  const lines = linesOf(counts);
  const highest = Math.max(2, lines[0]?.peak ?? 0);
  const x = (at: number): number => PLOT.left + ((PLOT.right - PLOT.left) * at) / counts.length;
  const y = (total: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * total) / highest;
  const ticks = Array.from({ length: highest + 1 }, (_, total) => total).filter(
    (total) => total % Math.ceil(highest / 6) === 0,
  );
  const peaks = lines.map(({ choice, peak }) => `${nameOf(game, choice)} reached ${peak}`).join(', ');

  function pathOf({ totals }: Line, place: number): string {
    const shift = (place - (lines.length - 1) / 2) * SPREAD;
    const first = totals.findIndex((total) => total > 0);
    const steps = totals.map((total, at) => `V${y(total) + shift}H${x(at + 1)}`).slice(first);
    return `M${x(first)} ${y(0)}${steps.join('')}`;
  }

  return (
    <figure className="wagon-chart">
      <svg viewBox="0 0 400 182" role="img" aria-label={`How the wagons grew. ${peaks}.`}>
        <rect className="wagon-chart-step" x={x(step)} y={0} width={x(1) - x(0)} height={182} />
        {ticks.map((total) => (
          <g key={total} className="wagon-chart-tick">
            <path d={`M${PLOT.left} ${y(total)}H${PLOT.right}`} />
            <text x={PLOT.left - 8} y={y(total) + 4}>
              {total}
            </text>
          </g>
        ))}
        {lines.map((line, place) => (
          <path key={line.choice} className="wagon-chart-line" data-place={place} d={pathOf(line, place)} />
        ))}
      </svg>
      <figcaption className="row small">
        {lines.map(({ choice }, place) => (
          <span key={choice}>
            <svg width="22" height="8" aria-hidden="true">
              <path className="wagon-chart-line" data-place={place} d="M1 4h20" />
            </svg>{' '}
            {nameOf(game, choice)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
