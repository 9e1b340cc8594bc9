import { expect, test } from 'vitest';
import { linkIn, proseOfMessage, readCommands } from './commands.ts';

const read = (body: string, channel: 'thread' | 'pm' = 'thread', format: 'text' | 'html' = 'text') =>
  readCommands(proseOfMessage({ body, format }), channel).map(({ command, words }) => `${command}|${words}`);

test.each([
  ['/in', ['in|']],
  ['Sounds good.\n[b]/IN![/b] at last', ['in|at last']],
  ['!vote count', ['count|']],
  ['/End Phase\n/call_off no players', ['end-phase|', 'call-off|no players']],
  ['/last words Farewell,\n/all of you', ['last-words|Farewell,\n/all of you']],
  ['Type /in to join', []],
  ['[quote="Ann"]/out[/quote]\n> /out\n\n`/out`', []],
  ['/inside job', []],
  ['confirm', []],
])('in a thread, %j', (body, commands) => expect(read(body)).toEqual(commands));

test.each([
  ['Confirmed!', ['confirm|']],
  ['[quote]Your role[/quote]\nconfirm', ['confirm|']],
  ['Role Cop: Ann', []],
  ['Out', []],
  ['Open season on Ann', []],
  ['open classic https://forum.invalid/t/1', ['open|classic https://forum.invalid/t/1']],
])('in a PM, %j', (body, commands) => expect(read(body, 'pm')).toEqual(commands));

test('a link is taken whole from the source, where the page shows it cut short', () => {
  const body =
    '<p>/open c9 <a href="https://forum.invalid/viewtopic.php?f=2&amp;t=7">https://forum.inv ... t=7</a></p>';
  expect(read(body, 'pm', 'html')[0]).toMatch(/^open\|c9 /);
  expect(linkIn({ body })).toBe('https://forum.invalid/viewtopic.php?f=2&t=7');
});
