import { expect, test } from 'vitest';
import { isoTime } from '../../context.ts';
import { nearestAt, nextAt } from './time-of-day.ts';

test.each([
  [
    'a time that the clocks skip comes an hour on',
    '02:30',
    'America/New_York',
    '2031-03-09T05:00Z',
    '2031-03-09T07:30',
  ],
  ['a time that they repeat is the first', '01:30', 'America/New_York', '2031-11-02T04:00Z', '2031-11-02T05:30'],
  ['a zone may be off the hour', '09:00', 'Asia/Kathmandu', '2031-06-01T03:16Z', '2031-06-02T03:15'],
  ['a zone may be a day ahead', '00:00', 'Pacific/Kiritimati', '2031-06-01T10:00Z', '2031-06-01T10:00'],
  ['clocks may change by half an hour', '21:00', 'Australia/Lord_Howe', '2031-10-04T10:31Z', '2031-10-05T10:00'],
])('%s', (_, time, zone, from, expected) => {
  expect(isoTime(nextAt({ time, zone }, Date.parse(from)))).toBe(`${expected}:00.000Z`);
});

test('the nearest may be before or after', () => {
  const nearest = (moment) => isoTime(nearestAt({ time: '21:00', zone: 'UTC' }, Date.parse(moment)));
  expect(nearest('2031-06-02T08:59Z')).toBe('2031-06-01T21:00:00.000Z');
  expect(nearest('2031-06-02T09:00Z')).toBe('2031-06-02T21:00:00.000Z');
});
