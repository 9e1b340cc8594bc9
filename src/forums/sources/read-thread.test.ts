import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, xenForoPage } from '../../../test/support/forum-pages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { decodePage } from '../decoding.ts';
import { readThread } from './read-thread.ts';

const said = (content) => readThread(content).posts.map(({ author, text }) => [author, text]);

describe('a log', () => {
  it.each([
    'Ann: hello\nBea Two: [b]Vote: Ann[/b]',
    '\uFEFFDay one\r\n\r\nAnn:hello \r\n\r\nBea Two : [b]Vote: Ann[/b]\r\n',
    '[10:00] Ann: hello\n2024-03-25 10:05 - Bea Two: [b]Vote: Ann[/b]',
    '**Ann:** hello\n**Bea Two**: [b]Vote: Ann[/b]',
    '```text\nAnn: hello\0\n\u001B[32mBea Two\u001B[0m: [b]Vote: Ann[/b]\n```',
  ])('is read from %j', (log) => {
    expect(said(log)).toEqual([
      ['Ann', 'hello'],
      ['Bea Two', '[b]Vote: Ann[/b]'],
    ]);
  });

  it('keeps a post’s later lines, and what it quotes, with that post', () => {
    const post = 'Look:\nVote: Cal\nhttps://forum.example\nCal wrote:\n[quote]\nCal: [b]Vote: Dot[/b]\n[/quote]';
    expect(said(`Ann: ${post}\nDot: no`)).toEqual([
      ['Ann', post],
      ['Dot', 'no'],
    ]);
  });

  it('reads its dates together, and leaves an ambiguous one as it was shown', () => {
    const [settled] = readThread('[04/03/2024 9:00 pm] Ann: a\n[25/03/2024 10:00] Cal: b').posts;
    expect(settled).toMatchObject({ time: '2024-03-04T21:00:00', zoneless: true });
    const [ambiguous] = readThread('[04/03/2024 21:00] Ann: a').posts;
    expect(ambiguous).toEqual({ number: 1, author: 'Ann', timeShown: '04/03/2024 21:00', text: 'a' });
  });
});

describe('thread JSON', () => {
  const thread = {
    players: [{ name: 'Ann', aliases: ['Annie'], out: true }],
    hosts: ['Mittens'],
    posts: [{ number: 7, author: 'Ann', time: '2024-03-25T10:00:00Z', html: '<b>hi</b>' }],
  };
  const json = JSON.stringify(thread, null, 2);

  it.each([json, `\uFEFF${json}`, `\`\`\`json\n${json}\n\`\`\``, `// Day one\n${json}`])('is read, form %#', (text) => {
    expect(readThread(text)).toEqual({ source: 'JSON', ...thread });
  });

  it('may be posts alone, with numbers in quotes and nulls for what is not known', () => {
    expect(readThread('[{"number": "3", "author": "Ann", "time": null, "html": null, "text": "hi"}]').posts).toEqual([
      { number: 3, author: 'Ann', text: 'hi' },
    ]);
  });

  it('is what any other source turns into', () => {
    const { posts } = readThread(xenForoPage(DAY));
    expect(readThread(JSON.stringify({ posts })).posts).toEqual(posts);
  });

  it.each([
    ['{"posts": [{"number": 1, "author": "Ann"}]}', 'Mend posts[0] in this thread: a post needs "html" or "text"'],
    [
      '{"posts": [{"number": "N/A", "author": "Ann", "text": ""}]}',
      'posts[0].number in this thread: give a whole number',
    ],
    [json.slice(0, -9), 'broken or cut short'],
    [`Here it is\n${json}`, 'No posts were found'],
  ])('is refused with its fault, case %#', (text, message) => expect(() => readThread(text)).toThrow(message));
});

it('reads a Discord export by nickname, without Discord’s own notices', () => {
  const [ann, cal] = [
    { id: '1', name: 'ann_x', nickname: 'Ann' },
    { id: '2', name: 'Cal', nickname: null },
  ];
  const messages = [
    { id: '10', type: 'ChannelPinnedMessage', content: 'Pinned a message.', author: cal },
    { id: '11', timestamp: '2024-03-25T11:00:00.5+01:00', content: '**vote <@1>**', author: cal, mentions: [ann] },
  ];
  expect(readThread(JSON.stringify({ guild: { id: '5' }, channel: { id: '6' }, messages })).posts).toEqual([
    {
      number: 1,
      id: '11',
      author: 'Cal',
      authorId: '2',
      username: 'Cal',
      url: 'https://discord.com/channels/5/6/11',
      time: '2024-03-25T10:00:00Z',
      text: '**vote @Ann**',
    },
  ]);
});

it('decodes a page by its declared charset, and a text by its byte order mark', () => {
  expect(decodePage(Buffer.from('<meta charset="iso-8859-1">Zo\xEB \x80', 'latin1'))).toMatch(/Zoë €$/);
  expect(decodePage(Buffer.from('\uFEFFZoë: hi', 'utf16le'))).toBe('Zoë: hi');
  expect(decodePage(Buffer.from([0xc0, 0xed, 0xff]), 'windows-1251')).toBe('Аня');
});

describe('anything else', () => {
  it.each([
    ['an empty file', ' \n', 'No posts were found'],
    ['a player list', 'Host: Mittens\n1. Ann\n2. Cal\n3. Dot', 'No posts were found'],
    ['a picture', '\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01', 'not UTF-8 text'],
    ['a PDF', '%PDF-1.7\nTitle: x', 'not UTF-8 text'],
    ['a web archive', 'From: <Saved by Blink>\nSubject: Sea', 'web archive'],
    ['other JSON', '{"name": "deathpost"}', 'has no "posts"'],
    ['a page copied as text', 'Ann\nPosts: 1,204\nJoined: Mar 3, 2019\nVote: Cal', 'Save the page itself'],
  ])('is refused with what is accepted: %s', (_, content, cause) => {
    expect(() => readThread(content)).toThrow(cause);
    expect(() => readThread(content)).toThrow('a log of "Name: text" lines');
  });

  it('gives posts or a refusal, however a page is cut up', () => {
    const page = xenForoPage(DAY);
    const place = fc.nat(page.length);
    const property = fc.property(place, place, fc.string(), (start, end, junk) => {
      try {
        return readThread(page.slice(0, start) + junk + page.slice(end)).posts.length > 0;
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});
