import { describe, expect, it } from 'vitest';
import { BotTable } from '../../test/support/bot-table.ts';
import { readDeclarations } from '../reader/declarations.ts';
import { claimsToMake } from './bots/claiming.ts';
import { createListener } from './bots/hearing.ts';
import * as catalogue from './bots/lines.ts';
import { Memory } from './bots/memory.ts';
import { bluffToPost, ordersToGive } from './bots/orders.ts';
import { hashOf } from './bots/seeded.ts';
import { line } from './bots/speech.ts';
import { SMART } from './bots/styles.ts';
import * as voteCatalogue from './bots/vote-lines.ts';
import { votesToCast } from './bots/voting.ts';
import { BOT_NAMES } from './practice.ts';

const TOWN = {
  Pat: 'citizen',
  Agnes: 'mafia',
  Bruno: 'mafia',
  Clara: 'citizen',
  Dmitri: 'citizen',
  Edith: 'citizen',
  Felix: 'citizen',
  Greta: 'citizen',
  Hugo: 'citizen',
};

function memoryOf({ rulebook, notices }) {
  const memory = new Memory(rulebook);
  for (const notice of notices) memory.hear(notice);
  return memory;
}

function dawn(cast, seed = 'seed') {
  return new BotTable('classic', { ...TOWN, ...cast }, seed, { opening: 'day' });
}

/** Day 1, with every bot's first vote in. */
function firstDay(cast, seed = 'seed') {
  const table = dawn(cast, seed);
  table.settle();
  return table;
}

function votesOn(table, name) {
  return table.game.table.counts[0].votes.filter(({ choice }) => choice === table.game.seat(name)).length;
}

describe('what bots write', () => {
  it.each([
    ['classic', 9, {}],
    ['classic', 13, { opening: 'day', threadOpenAtNight: false, showLynchedRole: false }],
    ['standard', 11, { atDeadline: 'plurality', majorityEndsDay: false }],
    ['deathmatch', 12, {}],
    ['deathmatch', 10, { robotsStartAsTeam: true, deathsShow: 'nothing' }],
  ])('is read as they meant it, through whole games of %s for %i', (rules, players, options) => {
    const read = { declarations: 0, claims: 0 };
    for (const seed of ['a', 'b', 'c']) {
      const table = BotTable.ofBots(rules, players, seed, options);
      const { game } = table;
      // The claims as they were meant, never passed through text.
      const made = [];
      const ask = table.ask.bind(table);
      table.ask = (name) => {
        const situation = table.situation(name);
        if (situation.hand.voice !== 'living') return [];
        const memory = memoryOf(situation);
        const view = { memory, hand: situation.hand, seed: hashOf(seed), style: SMART };
        for (const claim of made) memory.hearClaim(claim);
        const claims = claimsToMake(view);
        for (const claim of claims) memory.hearClaim(claim);
        made.push(...claims);
        const orders = ordersToGive(view).filter(({ act, target }) => view.hand.standing[act] !== target);
        const meant = [...votesToCast(view), bluffToPost(view) ?? [], ...orders].flat();

        const messages = ask(name).filter(({ channel }) => channel !== 'room');
        const context = { grammar: game.ruleset.grammar, players: situation.table.seats, author: view.hand.seat };
        const declared = messages
          .flatMap(({ text, channel }) => readDeclarations(text, { ...context, channel }))
          .filter(({ choice }) => choice !== 'withdraw');
        expect(declared.map(({ act, choice }) => [act, choice])).toEqual(meant.map(({ act, target }) => [act, target]));
        const heard = messages.flatMap(({ text }) => createListener(memory)(view.hand.seat, text).claims);
        expect(heard).toEqual(claims);
        read.declarations += declared.length;
        read.claims += claims.length;
        return messages;
      };
      table.playOut();
      const refused = table.written.flatMap(({ receipts }) => receipts).filter(({ counted }) => !counted);
      expect(refused.filter(({ text }) => !text.includes('looks like the real thing'))).toEqual([]);
      expect(table.written.filter(({ text }) => /[{}]|undefined| {2}/.test(text))).toEqual([]);
    }
    expect(read.declarations).toBeGreaterThan(60);
    expect(read.claims).toBeGreaterThan(0);
  });

  it.each(['classic', 'deathmatch', 'standard'])(
    'declares and claims nothing by accident in %s, in any line',
    (rules) => {
      const table = BotTable.ofBots(rules, 12, 'seed');
      const situation = table.situation('Agnes');
      const view = { memory: memoryOf(situation), hand: situation.hand, seed: 0, transcript: '' };
      const flatten = (lines) => (typeof lines === 'string' ? [lines] : Object.values(lines).flatMap(flatten));
      const { SIGHTINGS: _, ...harmless } = catalogue;
      for (const template of flatten({ harmless, voteCatalogue })) {
        const text = line(view, [template], { target: 1, other: 2, trait: 'flips a coin', role: 'x', verdict: 'x' });
        const context = { grammar: table.game.ruleset.grammar, players: situation.table.seats, author: 0 };
        expect(readDeclarations(text, { ...context, channel: 'thread' }), text).toEqual([]);
        expect(createListener(view.memory)(0, text).claims, text).toEqual([]);
      }
    },
  );

  it('names a player whose name looks like markup', () => {
    const { Pat: _, ...bots } = TOWN;
    const table = new BotTable('classic', { '[b]*Cop*_': 'citizen', ...bots }, 'seed', { opening: 'day' });
    table.write('[b]*Cop*_', { text: 'I am the Mafia.' });
    table.settle();
    expect(votesOn(table, '[b]*Cop*_')).toBe(8);
  });

  it.each(['classic', 'deathmatch', 'standard'])('names no speaker and repeats no reason in a game of %s', (rules) => {
    const posts = BotTable.ofBots(rules, 11, 'seed')
      .playOut()
      .written.filter(({ channel }) => channel === 'thread');
    expect(posts.filter(({ name, text }) => text.includes(name))).toEqual([]);
    const reasons = posts
      .flatMap(({ text }) => text.split('\n\n').filter((paragraph) => paragraph.includes('\n')))
      .map((vote) => vote.split('\n')[0].replace(new RegExp(BOT_NAMES.join('|'), 'g'), ''))
      .filter((reason) => !reason.includes('Unvote'));
    expect(reasons.length).toBeGreaterThan(15);
    expect(new Set(reasons).size).toBe(reasons.length);
  });

  it('varies from seat to seat', () => {
    const openings = firstDay({}).written.slice(0, 8);
    const wording = openings.map(({ text }) => text.replace(new RegExp([...BOT_NAMES, 'Pat'].join('|'), 'g'), ''));
    expect(new Set(wording).size).toBe(8);
  });
});

describe('bots and a person', () => {
  it('have nothing new to write until something happens', () => {
    const table = firstDay({});
    expect(table.settle()).toEqual([]);
    table.write('Pat', { text: 'Morning, all.' });
    expect(table.settle()).toEqual([]);
  });

  it.each(['classic', 'deathmatch', 'standard'])('leave a silent newcomer alive through two rounds of %s', (rules) => {
    for (const seed of 'abcdefgh') {
      const { names, state } = BotTable.ofBots(rules, 9, seed).game;
      const cast = Object.fromEntries(names.map((name, seat) => [seat ? name : 'Pat', state.seats[seat].role]));
      const table = new BotTable(rules, cast, seed);
      while (table.game.state.stage === 'playing' && table.game.state.phase.round <= 2) {
        table.settle();
        table.close();
      }
      const isExposed = table.written.some(({ text }) => /Pat is (Mafia|a robot|guilty)/.test(text));
      expect(table.game.hand('Pat').voice === 'living' || isExposed, seed).toBe(true);
    }
  });

  it('tell a newcomer who asks what to do', () => {
    const table = firstDay({});
    table.write('Pat', { text: 'hi! what am I supposed to do?' });
    expect(table.settle().map(({ text }) => text)).toEqual([expect.stringContaining('use the vote button')]);
  });

  it('answer a vote against them, once', () => {
    const table = firstDay({});
    table.write('Pat', { text: '[b]Vote: Clara[/b]' });
    expect(table.settle().find(({ name }) => name === 'Clara').text).toContain('Pat');
    expect(table.settle()).toEqual([]);
  });

  it.each(['a', 'b', 'c'])('follow an undisputed result (seed %s)', (seed) => {
    const table = firstDay({ Pat: 'police-officer' }, seed);
    table.write('Pat', { text: "ok, i'm the cop and **clara** is scum!\n[b]Vote: Clara[/b]" });
    table.settle();
    expect(votesOn(table, 'Clara')).toBeGreaterThanOrEqual(6);
  });

  it('dispute a claim to their own role', () => {
    const table = dawn({ Hugo: 'police-officer' });
    table.write('Pat', { text: 'I am the Police Officer.' });
    const answer = table.settle().filter(({ name }) => name === 'Hugo');
    expect(answer.map(({ text }) => text).join()).toMatch(/I am the Police Officer/);
    expect(table.game.table.counts[0].votes.find(({ voter }) => voter === table.game.seat('Hugo')).choice).toBe(0);
  });

  it('vote out whoever claims a role that the setup lacks', () => {
    const table = firstDay({});
    table.write('Pat', { text: 'I am the Bodyguard' });
    table.settle();
    expect(votesOn(table, 'Pat')).toBe(8);
  });

  it.each(['[quote]I am the cop[/quote]', 'If I am the cop, so what', 'Clara is Mafia?', 'I am not the cop'])(
    'hear no claim in %s',
    (text) => {
      const memory = memoryOf(new BotTable('classic', TOWN).situation('Agnes'));
      expect(createListener(memory)(0, text).claims).toEqual([]);
    },
  );

  it('hit whom a partner names in their room', () => {
    const table = new BotTable('classic', { ...TOWN, Pat: 'mafia' });
    table.settle();
    for (const name of ['Edith', 'Hugo']) {
      table.write('Pat', { channel: 'room', room: 'mafia', text: `Let's get ${name} tonight` });
      table.settle();
      expect(table.game.hand('Agnes').standing.kill).toBe(table.game.seat(name));
    }
  });

  it('protect a claimed Police Officer', () => {
    const table = dawn({ Pat: 'police-officer', Hugo: 'bodyguard' });
    table.write('Pat', { text: 'I am the Police Officer. Agnes is Mafia. [b]Vote: Agnes[/b]' });
    table.game.close();
    table.settle();
    expect(table.game.hand('Hugo').standing.protect).toBe(0);
  });

  it('keep away from a claimed Itchy Trigger Finger', () => {
    const cast = { Pat: 'itchy-trigger-finger', Agnes: 'deathbot', Bruno: 'scanbot', Clara: 'snitch' };
    const extras = { Dmitri: 'cat-burglar', Edith: 'hired-muscle', Felix: 'criminal', Greta: 'criminal' };
    const visitors = (text) =>
      [...'abcdefgh'].flatMap((seed) => {
        const table = new BotTable('deathmatch', { ...cast, ...extras }, seed);
        table.write('Pat', { text });
        table.settle();
        return table.game.state.orders.filter(({ target }) => target === 0);
      });
    expect(visitors('Hello.')).not.toEqual([]);
    expect(visitors("I'm the Itchy Trigger Finger.")).toEqual([]);
  });

  it('use their last words to hand over what they know', () => {
    const table = new BotTable('classic', { ...TOWN, Hugo: 'police-officer' });
    table.game.pm('Hugo', 'Investigate: Agnes');
    table.game.close().post('Pat', '[b]Vote: Hugo[/b]');
    table.game.close();
    expect(table.ask('Hugo')[0].text).toMatch(/I am the Police Officer.*Agnes is Mafia/);
    expect(table.ask('Hugo')).toEqual([]);
  });
});
