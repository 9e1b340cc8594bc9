import { personNamed } from '../support/game.ts';
import type { Person } from '../support/server.ts';
import type { Rig } from './rig.ts';
import type { Topic, User } from './stand-ins/community.ts';

export const NAMES = ['Ann', 'Bob', 'Cal', 'Dot', 'Eve', 'Flo', 'Gus'] as const;
type Name = (typeof NAMES)[number] | 'Rex';

const ROLES = { citizen: 4, mafia: 2, 'police-officer': 1 };
/** Ann, Bob and Cal are citizens. Then come the Mafia, Dot and Eve; Flo is the Police Officer, and Gus a citizen. */
export const CAST = [0, 0, 0, 1, 1, 1, 0];
/** The same, but that Eve and Flo have changed roles. */
export const OTHER_CAST = [0, 0, 0, 1, 2, 1, 0];

export type Village = Record<Name, User> & { thread: Topic; host: Person; address: { params: { game: string } } };

/** A game with its roles dealt, Classic unless `other` is a setup, which Ann made on the web, hosts blind, and plays in. Rex is in reserve. */
export async function dealVillage(rig: Rig, options = {}, other?: object): Promise<Village> {
  const { community, server, standIn } = rig;
  const title = 'Murder at the Mill';
  const named = (name: string) => community.users.find((user) => user.name === name) ?? community.addUser(name);
  const people = Object.fromEntries([...NAMES, 'Rex'].map((name) => [name, named(name)])) as Record<Name, User>;
  const thread = community.start(people.Ann, title, 'Who wants a game of Mafia?');
  const host = await personNamed(server, 'Hope');
  const setup = other ?? {
    rules: 'classic',
    roles: ROLES,
    options: { cluePercent: 0, redHerringPercent: 0, ...options },
  };
  const { id } = await host.call('POST /games', {
    body: { setup, hosting: { title, prodAfterHours: null }, bridged: true },
  });
  const address = { params: { game: id } };
  const { code } = await host.call('GET /games/:game/bridge', address);
  rig.pm(people.Ann, `open ${code} ${standIn.linkTo(thread)}`);
  await rig.settle();
  for (const user of Object.values(people)) rig.post(user, thread, '/in for this one');
  rig.post(people.Ann, thread, '/deal');
  await rig.settle();
  return { ...people, thread, host, address };
}

export async function beginVillage(rig: Rig, options = {}, other?: object): Promise<Village> {
  const village = await dealVillage(rig, options, other);
  rig.post(village.Ann, village.thread, '/begin');
  await rig.settle();
  return village;
}
