import { isoTime } from './context.ts';
import { plainLine } from './plain-text.ts';

/** `revision` grows whenever the time moves, or calendar apps keep the old one. */
export type Appointment = { id: string; revision: number; time: number; summary: string; url: string };

/** RFC 5545 allows 75, of which a continued line spends one on its leading space. */
const LINE_BYTES = 74;

/** A calendar must hold at least one component, and may have no event. */
const UTC = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
];

function moment(time: number): string {
  return isoTime(time).replace(/[-:]|\.\d+/g, '');
}

function escaped(text: string): string {
  return plainLine(text).replace(/[\\;,]/g, '\\$&');
}

function folded(line: string): string {
  let used = 0;
  return line.replace(/./gsu, (character) => {
    const bytes = Buffer.byteLength(character);
    used += bytes;
    if (used <= LINE_BYTES) return character;
    used = bytes;
    return `\r\n ${character}`;
  });
}

export function icalendar(name: string, appointments: readonly Appointment[], now: number): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Deathpost//Deadlines//EN',
    `X-WR-CALNAME:${escaped(name)}`,
    'REFRESH-INTERVAL;VALUE=DURATION:PT1H',
    'X-PUBLISHED-TTL:PT1H',
    ...(appointments.length === 0 ? UTC : []),
    ...appointments.flatMap(({ id, revision, time, summary, url }) => [
      'BEGIN:VEVENT',
      `UID:${id}@deathpost`,
      `SEQUENCE:${revision}`,
      `DTSTAMP:${moment(now)}`,
      `DTSTART:${moment(time)}`,
      `SUMMARY:${escaped(summary)}`,
      `URL:${url}`,
      'TRANSP:TRANSPARENT',
      'END:VEVENT',
    ]),
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${folded(line)}\r\n`).join('');
}
