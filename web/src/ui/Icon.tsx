import type { ReactElement } from 'react';

const RING = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0';

/** Strokes on a 24 by 24 grid. */
const drawings = {
  alert: 'M12 3 2 20h20zM12 10v4M12 17v.01',
  'arrow-down': 'M12 4v16M6 14l6 6 6-6',
  'arrow-left': 'M20 12H4M10 6l-6 6 6 6',
  'arrow-right': 'M4 12h16M14 6l6 6-6 6',
  'arrow-up': 'M12 20V4M6 10l6-6 6 6',
  ballot: 'M3 14h18v7H3zM7 14V3h10v11M9.5 8.5l2 2 3-4',
  bell: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4',
  bold: 'M7 4h6a4 4 0 0 1 0 8H7zM7 12h7a4 4 0 0 1 0 8H7z',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  calendar: 'M4 5h16v16H4zM4 10h16M8 3v4M16 3v4',
  chart: 'M4 4v16h16M8 15h3v-4h4V7h5',
  check: 'M4 13l5 5L20 6',
  'chevron-down': 'M6 9l6 6 6-6',
  'chevron-left': 'M15 6l-6 6 6 6',
  'chevron-right': 'M9 6l6 6-6 6',
  'chevron-up': 'M6 15l6-6 6 6',
  clock: `${RING}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v12H9zM5 15H4V3h11v2',
  crown: 'M4 19h16l1-12-5 4-4-7-4 7-5-4z',
  dice: 'M4 4h16v16H4zM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01',
  door: 'M11 4H5v16h6M10 12h11M17 8l4 4-4 4',
  download: 'M12 3v12M7 10l5 5 5-5M4 16v4h16v-4',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  'eye-off': 'M2 9c5 8 15 8 20 0M12 15v4M6.5 13.5 4 17M17.5 13.5 20 17',
  filter: 'M3 5h18l-7 8v7l-4-2v-5z',
  flag: 'M5 21V4M5 4h14l-3 4.5 3 4.5H5',
  folder: 'M3 5h6l2 3h10v11H3z',
  gavel: 'M13 3l8 8-4 4-8-8zM13 11l-9 9M13 21h8',
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1',
  grave: 'M6 21V9a6 6 0 0 1 12 0v12M3 21h18M12 8v7M9.5 10.5h5',
  hat: 'M2 14c3 5 17 5 20 0M5 16l2-10 5 1.5L17 6l2 10M6 12c3 2 9 2 12 0',
  info: `${RING}M12 11v6M12 7.5v.01`,
  italic: 'M10 4h8M6 20h8M14 4l-4 16',
  key: 'M3 16a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11 13l9-9M17 7l3 3',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  mail: 'M3 5h18v14H3zM3 6l9 7 9-7',
  mask: 'M2 8c4-2 7 0 10 0s6-2 10 0c0 10-7 10-10 7-3 3-10 3-10-7zM6.5 11l2.5 1M17.5 11 15 12',
  megaphone: 'M3 9h5l12-5v16L8 15H3zM7 15l1 6h3l-1-5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  more: 'M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  mute: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  newspaper: 'M7 4h14v16H5a2 2 0 0 1-2-2V9h4M7 4v14a2 2 0 0 1-2 2M11 8h6M11 12h6M11 16h3',
  offline: 'M3 3l18 18M2 9l3-2M10 5c4-1 9 1 12 4M6 13l4-2M16 12l2 1M9 16c2-1 4-1 6 0M12 20v.01',
  pause: 'M8 5v14M16 5v14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  people: 'M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-7 14-7 14 0M16 5c4 1 4 5 0 6M19 15c2 1 3 3 3 5',
  person: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-8 16-8 16 0',
  play: 'M7 4l13 8-13 8z',
  plus: 'M5 12h14M12 5v14',
  quote: 'M10 12H4V6h6v7c0 3-2 5-5 5M20 12h-6V6h6v7c0 3-2 5-5 5',
  refresh: 'M20 4v5h-5M20 9A8.5 8.5 0 1 0 20 15',
  robot: 'M5 8h14v12H5zM12 8V4M10 4h4M9 12v1M15 12v1M9.5 16.5h5M2 12v4M22 12v4',
  search: 'M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6',
  send: 'M21 3 3 10l7 4 4 7zM10 14 21 3',
  shield: 'M12 3 4 6c0 8 2 12 8 15 6-3 8-7 8-15z',
  skip: 'M5 5l10 7-10 7zM19 5v14',
  skull: 'M8 21v-3a8.5 8.5 0 1 1 8 0v3zM12 21v-2M8 11a1 1 0 1 0 2 0 1 1 0 1 0-2 0M14 11a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  speech: 'M3 4h18v13H11l-5 4v-4H3z',
  sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5',
  swap: 'M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4',
  target: 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  upload: 'M12 15V3M7 8l5-5 5 5M4 16v4h16v-4',
};

export type IconName = keyof typeof drawings;

/** Decoration only: the words beside it, or its button's label, carry the meaning. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }): ReactElement {
  return (
    <svg className="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={drawings[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
