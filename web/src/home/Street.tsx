import type { ReactElement } from 'react';

const INK = '#0e0b09';
const PAPER = '#f4eee1';

/** The front page's picture: a stranger against a red moon, over the roofs of the town. */
export function Street(): ReactElement {
  return (
    <svg className="street" viewBox="0 0 600 520" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <defs>
        <pattern id="halftone" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(30)">
          <circle cx="3.5" cy="3.5" r="1.3" fill={INK} />
        </pattern>
        <pattern id="rain" width="90" height="130" patternUnits="userSpaceOnUse" patternTransform="rotate(16)">
          <path d="M10 0v34M42 58v44M71 18v26M24 88v22" stroke={PAPER} strokeOpacity="0.2" />
        </pattern>
      </defs>
      <path d="M0 0h600v520H0z" fill="#2a1512" />
      <circle cx="300" cy="252" r="232" fill="#5a1616" />
      <circle cx="300" cy="252" r="178" fill="#c1272d" />
      <path d="M0 0h600v520H0z" fill="url(#halftone)" opacity="0.3" />
      <path
        fill="#1b110e"
        d="M0 520V236h26v-22h30v48h14V180h10v-20h8l5-54 5 54h8v20h10v122h24v-26h36v70h252v-58h30v-44h10v-30l16-12 16 12v30h8v34h18V196h46v-18h24v72h14v270z"
      />
      <path
        stroke="#f0c064"
        strokeWidth="7"
        d="M82 204v11M102 204v11M102 232v11M82 288v11M16 262v11M40 290v11M152 296v11M16 346v11M102 344v11M442 308v11M486 272v11M540 216v11M562 244v11M540 300v11M582 328v11M500 356v11"
      />
      <g fill={INK}>
        <path d="M96 520c6-70 22-112 62-130l62-26 10-66 30 18h80l30-18 10 66 62 26c40 18 56 60 62 130z" />
        <path d="M246 232h108c4 48-14 90-54 112-40-22-58-64-54-112z" />
        <path d="M232 212c2-34 10-66 22-80 12-10 28 4 44 2s32-16 44-4c12 16 20 44 24 70 26-2 50-2 62 4-6 22-70 42-134 46-56 4-110-2-124-14 10-12 34-20 62-24z" />
      </g>
      <path d="M233 200c40 6 92 2 131-12l3 16c-42 14-96 18-136 12z" fill={PAPER} />
      <path d="M260 264l30 4c-6 10-24 10-30-4zM340 260l-30 7c8 9 26 7 30-7z" fill={PAPER} />
      <path d="M266 334l34 22 34-22-34 112z" fill={PAPER} />
      <path d="M300 356l10 10-5 9 7 32-12 39-12-39 7-32-5-9z" fill="#c1272d" />
      <path
        d="M232 304l34 30M368 304l-34 30M222 366l30 14-14 22 62 100 62-100-14-22 30-14"
        fill="none"
        stroke="#5a1616"
        strokeWidth="2.5"
      />
      <path d="M0 0h600v520H0z" fill="url(#rain)" />
    </svg>
  );
}
