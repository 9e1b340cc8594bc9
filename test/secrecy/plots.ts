import { expect } from 'vitest';
import type { Person } from '../support/server.ts';
import { STANDARD_PLOTS } from './standard-plots.ts';
import type { Plot, Twin } from './twin.ts';
import { whisperAbout } from './whispers.ts';

const nameOf = (person: Person): string => person.account.name;
const citizens = (count: number): string[] => Array(count).fill('citizen');

/** A clue is drawn from the Mafia's traits on purpose. */
const NO_CLUES = { cluePercent: 0, redHerringPercent: 0 };

function nightOrders({ random, seated }: Twin): string {
  const target = random.pick(seated.filter((name) => name !== 'Vic'));
  return `Kill: ${target}\nInvestigate: ${target}\nProtect: ${target}`;
}

async function orderHit(twin: Twin, target: string): Promise<void> {
  for (const member of twin.others('mafia')) await twin.venue.pm(nameOf(member), `Kill: ${target}`);
}

/** With a sighted host, the result is held, and in one twin it is looked at and corrected. */
async function closeNight(twin: Twin): Promise<void> {
  const { game, people, variant } = twin;
  if (!twin.plot.sighted) return twin.closePhase();
  await game.desk({ action: 'edit', hosting: { holdForReview: true } });
  await twin.closePhase();
  const phase = await game.phase();
  if (variant === 0) {
    await people.Sid.call('GET /games/:game/review', game.address);
    const seat = twin.cast.indexOf('bodyguard');
    await game.desk({ action: 'enter', phase, seat, act: 'protect', choice: 0, reason: 'Hush' }, people.Sid);
  }
  await whisperAbout(twin);
  await twin.look('Under review');
  await game.desk({ action: 'edit', hosting: { holdForReview: false } });
  await game.desk({ action: 'publish', phase }, people.Sid);
}

async function playClassic(twin: Twin): Promise<void> {
  const { game, people, variant, venue } = twin;
  await whisperAbout(twin, () => nightOrders(twin));
  await game.pm(people.Pat, 'Investigate: Dan');
  await venue.say('Pat', 'Good evening, @Sam');
  await orderHit(twin, 'Vic');
  await twin.glance('Night 1');
  await closeNight(twin);
  await twin.expectDead('Vic');

  await venue.say('Pat', '[b]Vote: Dan[/b]');
  await venue.say('Dan', '[b]Vote: Pat[/b]');
  await twin.replaceRex();
  await whisperAbout(twin, () => 'Vote: Hope');
  await twin.closePhase();

  // It leaves the vote tied, but Hope one vote from being lynched.
  if (variant === 0) await venue.pm('Ann', 'Vote: Hope');
  await twin.look('In the extension');
  if (variant === 0) await venue.pm('Ann', 'Unvote');
  await venue.say('Hope', '[b]Vote: Dan[/b]');
  await twin.closePhase();
  await twin.expectDead('Dan', 'Vic');

  await whisperAbout(twin, () => nightOrders(twin));
  const saved = ['Hope', 'Pat'][variant];
  await orderHit(twin, saved);
  await game.pm(twin.others('bodyguard')[0], `Protect: ${saved}`);
  await twin.glance('Night 2');
  await game.desk({ action: 'end-phase', phase: await game.phase() });
  await venue.settle();
  await twin.expectDead('Dan', 'Vic');
  await whisperAbout(twin);
}

const harmless = (author: string, target: string): string =>
  `${author} protects ${target}\n${author} watches ${target}\n${author} investigates ${target}\nScanbot scans ${target}`;
const everyOrder = (author: string, target: string): string =>
  `${harmless(author, target)}\nSneakbot stalks ${target}\nDeathbot has locked onto ${target}`;

function roundOrders(twin: Twin, author: string): string {
  const safe = twin.seated.filter((name, seat) => name !== 'Vic' && twin.cast[seat] !== 'itchy-trigger-finger');
  return harmless(author, twin.random.pick(safe));
}

/** Nobody dies of it: in one twin two robots meet, and in the other their victim is saved. */
async function meetOrMiss(twin: Twin): Promise<void> {
  const [hunter, hunted] = twin.others('deathbot', 'sneakbot');
  await twin.game.pm(hunter, `Deathbot has locked onto ${twin.variant === 0 ? nameOf(hunted) : 'Hope'}`);
  if (twin.variant === 1) await twin.game.pm(twin.others('hired-muscle')[0], 'I protect Hope');
}

async function playDeathmatch(twin: Twin): Promise<void> {
  const { game, variant, venue } = twin;
  await venue.say('Pat', 'Pat votes for Dan for Team Loser\nPat votes for Hope for Team Leader');
  // Real for some and a bluff for the rest. Orders on the Team Loser are dropped.
  for (const person of twin.others()) await venue.say(nameOf(person), everyOrder(nameOf(person), 'Dan'));
  await whisperAbout(twin, (name) => roundOrders(twin, name));
  await meetOrMiss(twin);
  await twin.glance('Round 1');
  await twin.closePhase();
  await twin.expectDead('Dan');
  const [hunter] = twin.others('deathbot', 'sneakbot');
  expect((await game.view(hunter)).hand.rooms).toHaveLength(1 - variant);

  await twin.replaceRex();
  await whisperAbout(twin, (name) => roundOrders(twin, name));
  // Vic is killed by the robots in one twin, and shot in the other.
  if (variant === 0) await venue.pm(nameOf(hunter), 'Deathbot has locked onto Vic');
  else await venue.pm('Vic', harmless('Vic', nameOf(twin.others('itchy-trigger-finger')[0])));
  await twin.look('Round 2');
  await twin.closePhase();
  await twin.expectDead('Dan', 'Vic');
  await whisperAbout(twin, (name) => roundOrders(twin, name));
}

const TOWN_WITNESSES = (): string[] => [
  ...['citizen', 'police-officer', 'citizen', 'citizen', 'citizen'],
  ...['mafia', 'mafia', 'bodyguard', ...citizens(2)],
];

const CONTESTANTS = ['deathbot', 'sneakbot', 'hired-muscle', 'itchy-trigger-finger'];
const ROBOT_WITNESS = (): string[] => [
  ...['criminal', 'deathbot', 'heister', 'heister', 'snitch'],
  ...[...CONTESTANTS, 'scanbot', 'cat-burglar', 'criminal'],
];

export const PLOTS: Record<string, Plot> = {
  'Classic, seen from the town, with a result held for review': {
    rules: 'classic',
    options: NO_CLUES,
    sighted: true,
    roles: TOWN_WITNESSES,
    play: playClassic,
  },
  'Classic, where the dead and the replaced were Mafia': {
    rules: 'classic',
    options: { ...NO_CLUES, votesByPm: 'decisive', haunting: 'all' },
    knownExtras: 1,
    roles: () => [
      ...['citizen', 'citizen', 'mafia', 'mafia', 'citizen'],
      ...['mafia', 'police-officer', 'bodyguard', ...citizens(2)],
    ],
    play: playClassic,
  },
  'Deathmatch, seen by a robot and by Heisters': {
    rules: 'deathmatch',
    hosting: { prodAfterHours: 100 },
    wholeSite: true,
    sighted: true,
    roles: ROBOT_WITNESS,
    play: playDeathmatch,
  },
  'Deathmatch, where a death shows nothing': {
    rules: 'deathmatch',
    options: { deathsShow: 'nothing' },
    roles: (variant) => [
      ...['criminal', 'cat-burglar', 'criminal', 'snitch', ['criminal', 'scanbot'][variant]],
      ...[...CONTESTANTS, 'heister', 'heister', ['scanbot', 'criminal'][variant]],
    ],
    play: playDeathmatch,
  },
  'Classic by relay, with a sighted host to carry PMs': {
    rules: 'classic',
    options: NO_CLUES,
    relay: true,
    sighted: true,
    wholeSite: true,
    roles: TOWN_WITNESSES,
    play: playClassic,
  },
  'Deathmatch by relay, with blind hosts alone': {
    rules: 'deathmatch',
    relay: true,
    roles: ROBOT_WITNESS,
    play: playDeathmatch,
  },
  ...STANDARD_PLOTS,
  'A finished game': {
    rules: 'classic',
    sighted: true,
    ends: true,
    roles: TOWN_WITNESSES,
    async play(twin) {
      await whisperAbout(twin, () => nightOrders(twin));
      await orderHit(twin, 'Vic');
      await twin.closePhase();
      await whisperAbout(twin);
      for (const member of twin.others('mafia')) {
        await twin.game.desk({ action: 'modkill', seat: twin.seated.indexOf(nameOf(member)) });
      }
      expect((await twin.game.view()).summary.winner).toBe('town');
    },
  },
};
