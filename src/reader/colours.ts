/** For the light theme and the dark one. Each reaches 4.5:1 on whatever a post's text can stand on. */
export const COLOURS = {
  red: ['#b3141c', '#ff8b82'],
  orange: ['#9a4200', '#ffab66'],
  yellow: ['#735c00', '#ecd35c'],
  green: ['#1b6a24', '#80d884'],
  teal: ['#00666b', '#62d5d5'],
  blue: ['#1a50c0', '#93b9ff'],
  purple: ['#7230b8', '#cda6ff'],
  pink: ['#ab176f', '#ff97d0'],
  grey: ['#5c5c5c', '#b0b0b0'],
} as const;

export type Colour = keyof typeof COLOURS;

/** CSS names its colours by their last word: "darkolivegreen" is a green. */
const NAMES: [Colour, RegExp][] = [
  ['red', /(?:red|crimson|maroon|firebrick|tomato|salmon)$/],
  ['orange', /(?:orange|coral|brown|chocolate|sienna|peru|tan|burlywood)$/],
  ['yellow', /(?:yellow|gold|goldenrod|khaki|olive|wheat)$/],
  ['green', /(?:green|lime|chartreuse|olivedrab)$/],
  ['teal', /(?:teal|cyan|aqua|aquamarine|turquoise)$/],
  ['blue', /(?:blue|navy)$/],
  ['purple', /(?:purple|violet|indigo|orchid|plum|lavender|thistle)$/],
  ['pink', /(?:pink|magenta|fuchsia|rose)$/],
  ['grey', /(?:gr[ae]y|silver|gainsboro)$/],
];

/** The hue, in degrees, at which each gives way to the next. */
const HUES: [Colour, number][] = [
  ['red', 15],
  ['orange', 42],
  ['yellow', 70],
  ['green', 160],
  ['teal', 195],
  ['blue', 255],
  ['purple', 295],
  ['pink', 340],
  ['red', 360],
];

function channelsOf(value: string): number[] | undefined {
  const hex = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(value)?.[1];
  const pairs = hex?.length === 3 ? Array.from(hex, (digit) => digit + digit) : hex?.match(/../g);
  if (pairs) return pairs.map((pair) => Number.parseInt(pair, 16));
  return /^rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})\b/.exec(value)?.slice(1).map(Number);
}

/** The nearest readable colour. Black, white and the unknown have none, so no text can be hidden by its colour. */
export function readableColour(written: string): Colour | undefined {
  const value = written.toLowerCase().replaceAll(' ', '');
  const channels = channelsOf(value);
  if (!channels) return NAMES.find(([, names]) => names.test(value))?.[0];
  const [red = 0, green = 0, blue = 0] = channels;
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  if (most - least < 32) return most > 64 && least < 216 ? 'grey' : undefined;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return HUES.find(([, end]) => hue < end)?.[0];
}
