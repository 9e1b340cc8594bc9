import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, xenForoPage } from '../../../test/support/forum-pages.ts';
import { readThread } from '../sources/read-thread.ts';
import { countLines } from './count-lines.ts';
import { fitted, PLATFORMS } from './platforms.ts';
import { messagesOf, postOf } from './posting.ts';
import { reportOn } from './report.ts';

function discordDay(voters) {
  const messages = Array.from({ length: voters }, (_, seat) => ({
    id: `${1_200_000_000_000_000_000n + BigInt(seat)}`,
    content: '**Vote: Passenger0**',
    author: { id: `${seat}`, name: `Passenger${seat}` },
  }));
  const place = { id: '1100000000000000000' };
  return reportOn(readThread(JSON.stringify({ guild: place, channel: place, messages })), { rules: 'open' });
}

it('keeps links on Discord while they fit, then drops them, then splits', () => {
  const [few, many, crowd] = [5, 25, 150].map((voters) => messagesOf(discordDay(voters), 'markdown'));
  expect([few.length, many.length, crowd.length]).toEqual([1, 1, 2]);
  expect(few[0]).toContain('[#1](<https://discord.com/');
  expect(many[0]).toContain('Passenger24 (#25)');
  for (const { length } of [...few, ...many, ...crowd]) expect(length).toBeLessThanOrEqual(2000);
  expect(crowd.join('').match(/Passenger\d+ \(#\d+\)/g)).toHaveLength(150);
});

it('loses no word and overruns no limit, whatever the lines', () => {
  const lines = fc.array(fc.array(fc.string({ unit: 'grapheme', maxLength: 60, size: 'max' })));
  const property = fc.property(lines, (paragraphs) => {
    const messages = fitted(() => paragraphs, { ...PLATFORMS.discord, limit: 30 });
    expect(messages.filter((message) => message.length > 30 || !message.isWellFormed())).toEqual([]);
    expect(messages.join('').replace(/\s/g, '')).toBe(paragraphs.flat().join('').replace(/\s/g, ''));
  });
  fc.assert(property, { seed: 4 });
});

it.each(Object.keys(PLATFORMS))('says what it takes to eliminate, and mentions nobody, on %s', (name) => {
  const count = {
    wagons: [{ target: '@everyone', total: 1, votes: [{ voter: '<@123>', weight: 1, post: null }] }],
    abstaining: [],
    notVoting: ['[user=7]Rue[/user]', '<#5>'],
    threshold: { alive: 5, toEliminate: 3 },
  };
  const [text] = fitted((markup) => [countLines(count, markup)], PLATFORMS[name]);
  expect(text).toMatch(/With 5 alive, it takes 3 to eliminate\.$/);
  expect(text).not.toMatch(/@\w|<[@#]|\[user/);
});

it('puts what was not read in the copied count', () => {
  const thread = readThread(xenForoPage([DAY[1], { ...DAY[2], number: 30 }], 'page-3'));
  thread.posts[1].unread = true;
  expect(postOf(reportOn(thread, { rules: 'open' }), 'bbcode')).toContain(
    '[b]Incomplete[/b]\nPosts #3 to #29 are missing.\nThe thread has a later page, which was not read.\nPost #30 could not be read.',
  );
  const vacant = Array.from({ length: 27 }, (_, index) => index + 3);
  expect(reportOn({ ...thread, vacant, next: undefined }, { rules: 'open', to: 29 }).gaps).toEqual([]);
});
