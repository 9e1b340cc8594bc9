import { describe, expect, it } from 'vitest';
import { DAY, xenForoPage } from '../../../test/support/forum-pages.ts';
import { countVotes } from '../count/count.ts';
import { identityOf } from '../identity.ts';
import { withoutPostNumber } from '../links.ts';
import { mergeThreads } from '../merging.ts';
import { namedByAccount } from '../people.ts';
import { readThread } from '../sources/read-thread.ts';

const PLAYERS = ['Ann', 'Bob', 'Cal'].map((name) => ({ name }));
const votes = ({ posts }) =>
  countVotes({ players: PLAYERS, posts }, { rules: 'open' }).tallies[0].wagons.flatMap(({ target, votes }) =>
    votes.map(({ voter }) => `${voter}>${target}`),
  );
const merged = (...contents) => mergeThreads(contents.map((content) => readThread(content)));

describe('Discord', () => {
  const ann = { id: '1', name: 'ann', nickname: 'Ann' };
  const stranger = { id: '7', name: 'prankster', nickname: 'Ann' };
  const message = (id, content, author = ann) => ({ id: `${id}`, content, author });
  const exported = (...messages) => JSON.stringify({ channel: { id: '6' }, messages });

  it.each([
    ['>>> Cal said\n\n**Vote: Bob**', false],
    ['**Vote: Bob**\n>>> Cal said\n**Vote: Cal**', true],
    ['> **Vote: Bob**', false],
    ['> Cal said\n**Vote: Bob**', true],
    ['>.< **Vote: Bob**', true],
    ['__Vote: Bob__', false],
    ['__**Vote: Bob**__', true],
    ['||**Vote: Bob**||', false],
    ['||so\n\n**Vote: Bob**||', false],
    ['```\n>>> code\n```\n**Vote: Bob**', true],
    ['[spoiler] **Vote: Bob**', true],
  ])('reads %j as Discord shows it', (content, counts) => {
    expect(votes(readThread(exported(message(1, content))))).toEqual(counts ? ['Ann>Bob'] : []);
  });

  it('orders an export made newest first, and keeps its marks of editing', () => {
    const edited = { ...message(9, '**Vote: Bob**'), timestampEdited: '2024-03-25T11:00:00+01:00' };
    const thread = readThread(exported(message(10, '**Vote: Cal**'), edited));
    expect(votes(thread)).toEqual(['Ann>Cal']);
    expect(thread.posts[0]).toMatchObject({ number: 1, edited: true, editedAt: '2024-03-25T10:00:00Z' });
  });

  it('keeps a stranger with a player’s nickname apart, in one export or two, first or last', () => {
    const [own, forged] = [message(5, '**Vote: Bob**'), (id) => message(id, '**Vote: Cal**', stranger)];
    for (const thread of [merged(exported(own, forged(6))), merged(exported(forged(4)), exported(own))]) {
      expect(votes(thread)).toEqual(['Ann>Bob']);
      expect(thread.posts.map(({ author }) => author).sort()).toEqual(['Ann', 'Ann (@prankster)']);
    }
  });

  it('is unsure between two equal claims, until the list gives an id', () => {
    const { posts } = readThread(exported(message(1, 'a', stranger), message(2, 'b', { ...ann, name: 'a_77' })));
    expect(posts[0].caution).toContain('More than one account goes by Ann');
    const settled = namedByAccount(posts, [{ name: 'Ann', aliases: ['1'] }]);
    expect(settled.map(({ author, caution }) => [author, caution])).toEqual([
      ['Ann (@prankster)', undefined],
      ['Ann', undefined],
    ]);
  });

  it('follows a player who changed their nickname between two exports', () => {
    const thread = merged(
      exported(message(1, '**Vote: Bob**')),
      exported(message(2, '**Vote: Cal**', { ...ann, nickname: 'Bob' })),
    );
    expect(votes(thread)).toEqual(['Ann>Cal']);
  });

  it('reads the TXT export, without what is embedded or forwarded', () => {
    const rule = '='.repeat(62);
    const text = [
      rule,
      'Guild: Town',
      'Channel: Games / day-1',
      'Topic: Vote: here',
      rule,
      '',
      '[25/03/2024 10:00] ann (pinned)',
      'Reads:',
      'Cal: town',
      '**Vote: Bob**',
      '',
      '',
      '[25/03/2024 10:05] cal#0042',
      'look',
      '',
      '{Embed}',
      '**Vote: Ann**',
      '',
      '',
      rule,
      'Exported 2 message(s)',
      rule,
    ].join('\r\n');
    const thread = readThread(text);
    expect(thread.posts.map(({ author, time }) => [author, time])).toEqual([
      ['ann', '2024-03-25T10:00:00'],
      ['cal', '2024-03-25T10:05:00'],
    ]);
    expect(votes(thread)).toEqual(['Ann>Bob']);
  });
});

it.each([
  [
    'XenForo',
    'Ann|Member|Joined: Mar 3, 2019|Mar 25, 2024|#1|Vote: Cal|Cal|Joined: Jan 2020|#2|Ann said: hi|Vote: Ann',
  ],
  ['XenForo 2.2', 'Ann|Joined\tMar 3, 2019|Messages\t1,204|Today at 10:00 AM|Reads: none|Vote: Cal|Like Reply|Report'],
  [
    'phpBB',
    'Re: Sea|Post by Ann » Mon Mar 25, 2024 10:00 am|Mod: vote count?|Top|Post by Cal » Mon Mar 25, 2024 10:05 am|Vote: Ann',
  ],
  [
    'phpBB in German',
    'Ann|Beiträge: 1204|Registriert: 3. Mär 2019, 10:00|Vote: Cal|Nach oben|Cal|Beiträge: 12|Registriert: Mo 4. Mär 2019, 10:00|Vote: Ann',
  ],
  ['vBulletin', '03-25-2024, 10:00 AM #1|Ann|Join Date: Mar 2019|Location: Sea|Vote: Cal|Reply With Quote'],
  ['Discourse', 'Ann|Mar 25|Vote: Cal|Cal|2d|Ann:|Vote: Cal|No: never'],
  ['NodeBB', 'Ann 3 hours ago|Reads: none|Vote: Cal|Cal about an hour ago|Vote: Ann'],
  ['SMF', 'Ann|« Reply #1 on: March 25, 2024, 10:00:00 AM »|Vote: Cal|Logged|Cal|Quote from: Ann on Today|Vote: Ann'],
  ['MyBB', 'Ann Offline|Threads: 3|Reputation: 0|#1|03-25-2024, 10:00 AM|Vote: Cal|Find Reply'],
  ['Invision', 'Ann|Members|Location: Sea|Posted March 25|Vote: Cal|Quote|Cal|Posted March 26|Vote: Ann'],
  ['ProBoards', 'Ann|Mar 25, 2024 at 10:00am|Post by Ann on Mar 25, 2024 at 10:00am|Mood: sly|Vote: Cal'],
  ['Flarum', 'Ann|5 days ago|Reads: none|Vote: Cal|Reply|Like'],
  ['Discord', 'Ann — Today at 10:00 AM|Reads: none|Vote: Cal|Cal — 25/03/2024 10:05|Vote: Ann'],
])('refuses the select-all text of %s', (_, text) => {
  expect(() => readThread(text.replaceAll('|', '\n'))).toThrow('Save the page itself');
});

describe('a log', () => {
  const cautions = (log) => readThread(log).posts.flatMap(({ caution }) => caution ?? []);

  it.each([
    'Ann: Here are my reads.\nBob: scummy\nCal: town\n[b]Vote: Bob[/b]',
    'Ann: So.\n\nCal: town\n\n**Vote: Bob**',
    'Ann: From the last page:\nCal: **Vote: Bob**',
    'Ann: My thoughts\nBob: null\nCal: leaning scum, so **Vote: Cal**',
    '[10:00] Ann: hm\nCal: town, so **Vote: Bob**',
  ])('is unsure who voted in %j', (log) => {
    expect(cautions(log)).toEqual([expect.stringMatching(/taken to be Cal's.*such as Ann's/)]);
  });

  it.each([
    'Ann: hi\nCal: **Vote: Bob**',
    'Ann: hi\n**Vote: Cal**\nCal: no\n**Vote: Ann**',
    'Ann: see you\nFriday\nCal: **Vote: Bob**\ntoday',
    'Ann: hi\n\nCal: Well.\n**Vote: Bob**',
    'Ann: hi\nCal:\n**Vote: Bob**',
    '[10:00] Ann: hi\n[10:01] Cal: Well.\n**Vote: Bob**',
  ])('is sure in %j', (log) => expect(cautions(log)).toEqual([]));

  it('takes another word for a vote as part of the post, not as an author', () => {
    expect(readThread('Ann: He lies.\nElim: Cal\nBob: Hm.').posts.map(({ author }) => author)).toEqual(['Ann', 'Bob']);
  });

  it('is turned round when its times go back', () => {
    expect(votes(readThread('[2024-03-25 10:05] Ann: **Vote: Cal**\n[2024-03-25 10:00] Ann: **Vote: Bob**'))).toEqual([
      'Ann>Cal',
    ]);
  });

  it('counts a vote that comes back in a later paste, and says so', () => {
    const thread = merged('Ann: **Vote: Bob**', 'Ann: **Vote: Cal**', 'Ann: **Vote: Bob**');
    expect([votes(thread), thread.remarks]).toEqual([['Ann>Bob'], [expect.stringContaining('counted again')]]);
  });

  it('counts a longer repeat once, and says so', () => {
    const log = 'Ann: **Vote: Bob**\nBob: no\nCal: hm';
    const thread = merged(log, 'Ann: **Vote: Cal**', log);
    expect([votes(thread), thread.remarks]).toEqual([['Ann>Cal'], [expect.stringContaining('counted only the first')]]);
  });
});

describe('a thread’s identity', () => {
  it.each([
    ['/viewtopic.php?f=1&t=5&start=25'],
    ['/threads/sea-2.5/page-3'],
    ['/showthread.php/5-Sea'],
    ['/index.php?topic=5.15'],
    ['/topic/5-sea/page/2/'],
    ['/thread/5/sea?page=2'],
    ['/t/sea/5/30', '/t/sea/5'],
    ['/t/5/30.json', '/t/5.json'],
    ['/topic/5/sea/30?lang=en', '/topic/5/sea?lang=en'],
    ['/d/5-sea/30', '/d/5-sea'],
  ])('is in the address %s', (path, own = path) => {
    expect(identityOf(`https://www.forum.example${path}`)).toEqual({ site: 'forum.example', id: '5' });
    expect(withoutPostNumber(`https://forum.example${path}`)).toBe(`https://forum.example${own}`);
  });

  it('warns of pages of two threads, and not of a title that changed', () => {
    const [opening, closing] = [xenForoPage(DAY.slice(0, 2)), xenForoPage(DAY.slice(2))];
    expect(merged(opening, closing.replace('at Sea', 'at Sea, Day 2')).remarks).toBeUndefined();
    expect(merged(opening, closing.replaceAll('sea.1', 'land.2')).remarks).toEqual([
      expect.stringMatching(/different threads.*thread 1.*thread 2/),
    ]);
  });
});
