import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { DAY, xenForoPage } from '../../../test/support/forum-pages.ts';
import { readPlayerList } from '../players/list.ts';
import { readThread } from '../sources/read-thread.ts';
import { postOf } from './posting.ts';
import { reportOn } from './report.ts';
import { tableOf } from './table.ts';

const thread = readThread(xenForoPage(DAY));
const list = readPlayerList('Host: Mittens\nAnn\nCal\nMarigold\nMarlowe\nDot');
const link = (number) => `https://forum.example/threads/sea.1/post-${900 + number}`;

describe('a report', () => {
  it('takes the players from who posted when there is no list, and says so', () => {
    const report = reportOn(thread, { rules: 'open', hosts: ['mittens'] });
    expect(report.players.map(({ name }) => name)).toEqual(['Ann', 'Cal', 'Marigold', 'Marlowe']);
    for (const text of [tableOf(report), postOf(report, 'bbcode')]) expect(text).toContain('everyone who posted');
  });

  it('uses the nicknames that belong to this game', () => {
    const nicknames = [
      { written: 'Mar', player: 'Marigold' },
      { written: 'Cal', player: 'Ann' },
      { written: 'Zed', player: 'Zebedee' },
    ];
    const { doubts, tallies } = reportOn(thread, { rules: 'open', list, nicknames });
    expect(doubts).toEqual([]);
    expect(tallies[0].wagons.map(({ target }) => target)).toEqual(['Marlowe', 'Cal', 'Marigold']);
  });

  it('warns of missing pages, strangers and lost letters', () => {
    const gapped = readThread(xenForoPage([DAY[1], { number: 30, author: 'Zo\uFFFD', html: 'hi' }], 'page-3'));
    expect(reportOn(gapped, { rules: 'open', list }).remarks).toEqual([
      'Some letters in the names could not be read. Save the list or log again as UTF-8.',
      'Posted, but not listed as a player or host: Zo\uFFFD.',
      'Posts #3 to #29 are missing.',
      'The thread has a later page, which was not read.',
    ]);
  });

  it('is refused for a range with no posts, or a name that is not playing', () => {
    expect(() => reportOn(thread, { rules: 'open', from: 9 })).toThrow('run from #1 to #5');
    expect(() => reportOn(thread, { rules: 'open', from: 4, to: 2 })).toThrow('comes after the last');
    expect(() => reportOn(thread, { rules: 'open', list, out: ['Zed'] })).toThrow('No player is called "Zed"');
  });
});

describe('a count to post', () => {
  const report = reportOn(thread, { rules: 'open', list, to: 4 });

  it('links each vote in BBCode', () => {
    expect(postOf(report, 'bbcode').split('\n')).toEqual([
      '[b]Vote count[/b], posts #1 to #4',
      '',
      `[b]Marlowe (2)[/b]: Ann ([url=${link(2)}]#2[/url]), Cal ([url=${link(3)}]#3[/url])`,
      `[b]Cal (1)[/b]: Marigold ([url=${link(4)}]#4[/url])`,
      'Not voting (2): Marlowe, Dot',
      'Marlowe leads with 2. A majority is 3.',
    ]);
  });

  it('links each vote in Markdown', () => {
    expect(postOf(report, 'markdown')).toContain(`**Marlowe (2)**: Ann ([#2](${link(2)})), Cal ([#3](${link(3)}))  \n`);
  });

  it('has both of Deathmatch’s ballots, and the Team Leader’s double vote', () => {
    const log = readThread('Ann: Ann votes for Cal for Team Loser\nCal: Cal votes for Dot for Team Leader');
    const both = reportOn(log, { rules: 'deathmatch', list, teamLeader: 'ann' });
    expect(postOf(both, 'bbcode')).toMatch(/Team Loser\[\/b]\n\[b]Cal \(2\)\[\/b]: Ann ×2 \(#1\)/);
    expect(postOf(both, 'markdown')).toMatch(/Team Leader\*\* {2}\n\*\*Dot \(1\)\*\*: Cal \(#2\)/);
    expect(tableOf(both)).toMatch(/Team Leader\n {2}Dot +1 {2}Cal \(#2\)/);
    expect(tableOf(both)).not.toContain('majority');
  });

  it.each(['[b]Rue[/b]', '**Rue**', '_Rue_', '<img src=x>', '[Rue](//x.example)', '# Rue', '1. Rue', '`Rue`', '&lt;'])(
    'keeps %s a name',
    (name) => {
      const players = [{ name, aliases: ['Target'] }, { name: 'Ann' }];
      const posts = [{ number: 1, author: 'Ann', text: '[b]Vote: Target[/b]' }];
      const odd = reportOn({ source: 'JSON', players, posts }, { rules: 'open' });
      const markdown = new MarkdownIt({ html: true });
      const html = markdown.render(postOf(odd, 'markdown')).replaceAll('\u200B', '');
      const shown = markdown.utils.escapeHtml(name);
      expect(html).toContain(
        `<strong>${shown} (1)</strong>: Ann (#1)<br>\nNot voting (1): ${shown}<br>\n${shown} leads`,
      );
      expect(postOf(odd, 'bbcode').match(/[[<]\/?\w+/g)).toEqual(['[b', '[/b', '[b', '[/b']);
    },
  );

  it('pings nobody, links nowhere, and sends a terminal no commands', () => {
    const posts = ['@everyone', 'chat.example/join', '\u001B[2JRue'].map((author, number) => ({
      number,
      author,
      text: 'hi',
    }));
    const odd = reportOn({ source: 'JSON', posts }, { rules: 'open' });
    expect(postOf(odd, 'markdown')).toContain('@\u200Beveryone');
    expect(postOf(odd, 'markdown')).toContain('chat.\u200Bexample/join');
    expect(tableOf(odd)).toContain('\uFFFD[2JRue');
  });
});
