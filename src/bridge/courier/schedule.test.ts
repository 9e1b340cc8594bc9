import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../platform/timer.ts';
import { Schedule } from './schedule.ts';

test('letters go out although a slow forum leaves no time between routine reads, and every thread is read too', () => {
  let now = 10 * MINUTE;
  const standing = { account: { id: '1', name: 'Deathpost' }, missing: [], pollsPerMinute: 60, sendGap: 0 };
  const schedule = new Schedule({ now: () => now, sleep: async () => {} }, standing, false);
  const progress = { cursor: null, readTo: 0, since: 0, wanted: null };
  const threads = Array.from({ length: 50 }, (_, n) => ({ ...progress, game: `${n}`, thread: `${n}` }));
  const to = { kind: 'letter', person: { id: '2', name: 'Ann' }, conversation: null } as const;
  const errand = { type: 'send', to, message: { subject: '', text: '', mark: '' } } as const;
  const work = { inbox: progress, threads, parcels: [{ id: 'letter', isPublic: false, tried: null, errand }] };
  const done: string[] = [];
  while (done.length < 102) {
    const task = schedule.next(work);
    if (task.type === 'read') schedule.beginRead(task);
    now += 2 * SECOND;
    if (task.type === 'read') schedule.endRead(task, true);
    done.push(task.key);
  }
  expect(done.filter((key) => key === 'letter')).toHaveLength(51);
  expect(new Set(done).size).toBe(52);
});
