import { expect } from 'vitest';
import { countsOf, type Plot, type Twin } from './twin.ts';
import { whisperAbout } from './whispers.ts';

const TOWNIE = 'Vanilla Townie';
const PRINCIPALS = [TOWNIE, 'Town Tracker', TOWNIE, 'Town 1-Shot Doctor', TOWNIE];
const OPTIONS = { atDeadline: 'plurality', daytalk: false };
const POISONER = { name: 'Poisoner', side: 'Serial Killer', card: 'Each night, tell me whom you poison.' };

/** Beyond the principals, the two share no ability, no room and no threat. */
const CLOSED = [
  ['Werewolf Roleblocker', 'Poisoner', 'Town Day Vigilante', 'Town Bulletproof Cop', 'Town Day Neighborizer'],
  ['Mafia 1-Shot Strongman', 'Mafia Encryptor', 'Town Mason', 'Town Mason', 'Jester'],
];
const SEMI_OPEN = [
  ['Mafia Roleblocker', 'Mafia Goon', 'Town Cop', 'Town Jailkeeper'],
  ['Mafia Goon', 'Mafia Goon', 'Town Mason', 'Town Mason'],
];

const holderOf = (twin: Twin, role: string): string => twin.others(role)[0].account.name;

async function order(twin: Twin, role: string, text: string): Promise<void> {
  await twin.venue.pm(holderOf(twin, role), text);
}

async function closePhase(twin: Twin, underReview = async () => {}): Promise<void> {
  await twin.closePhase();
  if (!twin.setup.closed) return;
  await underReview();
  await twin.game.desk({ action: 'publish', phase: await twin.game.phase() }, twin.people.Sid);
}

async function voteDanOut(twin: Twin): Promise<void> {
  await twin.venue.say('Pat', '[b]Vote: Dan[/b]');
  await whisperAbout(twin);
  await twin.glance('Day 1');
  await closePhase(twin);
  await twin.game.pm(twin.people.Pat, 'Track: Hope');
  await whisperAbout(twin);
}

/** In one twin a vest stops a shot by day, a room is founded, and a ruling kills Vic. In the other the Mafia do. */
async function playClosed(twin: Twin): Promise<void> {
  const { game, people, variant } = twin;
  if (variant === 0) {
    const cop = holderOf(twin, 'Town Bulletproof Cop');
    await order(twin, 'Town Day Vigilante', `Shoot: ${cop}`);
    await order(twin, 'Town Day Neighborizer', `Neighborize: ${cop}`);
    expect((await game.view(people[cop])).hand.rooms).toHaveLength(1);
  }
  await voteDanOut(twin);
  if (variant === 0) {
    await order(twin, 'Poisoner', 'I poison Vic');
    await order(twin, 'Werewolf Roleblocker', 'Kill: Hope\nBlock: Rex');
  } else await order(twin, 'Mafia 1-Shot Strongman', 'Strong kill: Vic');
  await closePhase(twin, async () => {
    const rulings = [
      { seat: 4, effect: 'kill' },
      { seat: 0, effect: 'protect' },
      { seat: twin.cast.indexOf('Poisoner'), effect: 'write', text: 'Hush' },
    ];
    const phase = await game.phase();
    for (const ruling of variant === 0 ? rulings : [])
      await game.desk({ action: 'rule', phase, ...ruling }, people.Sid);
    if (!twin.plot.relay) await twin.look('Night 1, under review');
  });
  await twin.expectDead('Dan', 'Vic');
  await twin.replaceRex();
}

const closed: Plot = {
  rules: 'standard',
  sighted: true,
  roles: (variant) => [...PRINCIPALS, ...CLOSED[variant]],
  setup: (variant) => ({
    closed: true,
    options: { ...OPTIONS, peek: variant === 0 },
    ...(variant === 0 && { ownRoles: [POISONER], theme: { sides: { werewolf: 'The Pack' } } }),
  }),
  play: playClosed,
};

export const STANDARD_PLOTS: Record<string, Plot> = {
  'Standard, with two closed setups': closed,
  'Standard by relay, with two closed setups': { ...closed, relay: true },
  'Standard, with two picks of a semi-open setup and blind hosts alone': {
    rules: 'standard',
    options: OPTIONS,
    roles: (variant) => [...PRINCIPALS, ...SEMI_OPEN[variant]],
    setup: () => ({ roles: undefined, variants: SEMI_OPEN.map((extras) => countsOf([...PRINCIPALS, ...extras])) }),
    async play(twin) {
      await voteDanOut(twin);
      await order(twin, 'Mafia Goon', 'Kill: Vic');
      await closePhase(twin);
      await twin.expectDead('Dan', 'Vic');
    },
  },
};
