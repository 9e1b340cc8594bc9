import { type ReactElement, useState } from 'react';
import { playersIn } from '../../../../src/engine/setup.ts';
import type { SetupDraft } from '../../../../src/protocol/setup.ts';
import { atSize, FAIR, guiltyInWords, guiltyRate } from '../../../../src/simulation/fairness.ts';
import { percent, type Rate } from '../../../../src/simulation/report.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import type { Experiment } from './Estimate.tsx';
import { useJob } from './job.ts';
import { measure } from './measure.ts';

const SIZES_PLOTTED = 13;
/** A rough line comes first, and is then refined. */
const PASSES = [50, 150, 300] as const;
const FRAME = { width: 340, height: 180, left: 36, right: 332, top: 8, bottom: 158 };

type PlotProps = Experiment & { draft: SetupDraft };
type Point = Rate & { players: number };

/** The plot costs a phone some seconds of work, so it is drawn only when shown. */
export function PlotFold({ startsOpen = false, ...props }: PlotProps & { startsOpen?: boolean }): ReactElement {
  const [open, setOpen] = useState(startsOpen);
  return (
    <>
      <div className="row">
        <Button icon="chart" aria-expanded={open} onClick={() => setOpen(!open)}>
          Balance by number of players
        </Button>
      </div>
      {open && <Plot {...props} />}
    </>
  );
}

function Plot({ rulebook, draft, setup, bots }: PlotProps): ReactElement {
  const { rules, roles, options, preset, closed, ownRoles } = draft;
  const { min, max } = rulebook.players;
  const current = playersIn(setup.roles);
  const first = Math.max(min, Math.min(current - Math.floor(SIZES_PLOTTED / 2), max - SIZES_PLOTTED + 1));
  const sizes = Array.from({ length: SIZES_PLOTTED }, (_, place) => first + place);
  const resized = { rules, roles, options, preset, closed, ownRoles };

  const job = useJob<Point[]>(JSON.stringify([resized, first, bots]), async (signal, show) => {
    // The estimate comes first, and these are its games.
    await measure(setup, { bots, games: PASSES[0], signal });
    const setups = sizes.flatMap((size) => atSize(resized, size) ?? []);
    const points: Point[] = [];
    for (const games of PASSES) {
      for (const [place, sized] of setups.entries()) {
        const report = await measure(sized, { bots, games, signal });
        points[place] = { players: report.players, ...guiltyRate(report) };
        show([...points]);
      }
    }
    return points;
  });
  if (job.error) return <Problem error={job.error} />;

  const points = job.result ?? [];
  const x = (players: number): number =>
    FRAME.left + ((players - first + 0.5) / SIZES_PLOTTED) * (FRAME.right - FRAME.left);
  const y = (share: number): number => FRAME.bottom - share * (FRAME.bottom - FRAME.top);
  const figures = points.map(({ players, rate }) => `${players} players: ${percent(rate)}`).join(', ');
  const title = `How often the ${guiltyInWords(setup)} win, in games played by ${bots} bots`;
  const counts = roles ? `your roles, with more or fewer of the ${rulebook.roles[0]?.name} role` : 'the book’s counts';

  return (
    <figure className="balance-plot" aria-busy={!job.done}>
      <svg viewBox={`0 0 ${FRAME.width} ${FRAME.height}`} role="img" aria-label={`${title}. ${figures}`}>
        <rect
          className="balance-fair"
          x={FRAME.left}
          y={y(FAIR.to)}
          width={FRAME.right - FRAME.left}
          height={y(FAIR.from) - y(FAIR.to)}
        />
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <g key={share}>
            <line className="balance-rule" x1={FRAME.left} x2={FRAME.right} y1={y(share)} y2={y(share)} />
            <text x={FRAME.left - 5} y={y(share) + 4} textAnchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        {sizes.map((size) => (
          <text key={size} x={x(size)} y={FRAME.height - 6} textAnchor="middle" data-current={size === current}>
            {size}
          </text>
        ))}
        <polyline points={points.map(({ players, rate }) => `${x(players)},${y(rate)}`).join(' ')} />
        {points.map(({ players, rate, low, high }) => (
          <g key={players} className="balance-point">
            <title>{`${players} players: ${percent(rate)}, by bots`}</title>
            <line x1={x(players)} x2={x(players)} y1={y(low)} y2={y(high)} />
            <circle cx={x(players)} cy={y(rate)} r={players === current ? 5 : 2.5} />
          </g>
        ))}
      </svg>
      <figcaption className="small muted">
        {title}, by the number of players, using {counts}. The green band is fair, and the bars are 95% intervals for
        the bots.
      </figcaption>
    </figure>
  );
}
