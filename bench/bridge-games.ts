import { newTable, type StandIn, shows, startStage, type Table, type Topic, type User, until } from './bridge-stage.ts';
import { range } from './figures.ts';

export type Played = { breaches: number; peakBytes: number; minutes: number };

const PAUSE = 200;

/** The conversation in which the bridge has written those words to that player alone. */
function letterTo({ community }: StandIn, player: User, words: string): Topic | undefined {
  return community.topics.findLast(({ posts }) =>
    posts.some(({ readers, text }) => readers.length === 2 && readers.includes(player) && text.includes(words)),
  );
}

/** So many Classic games go from opening to a count on their first day, all taking each step at the same moment. */
export async function manyGames(platform: string, games: number): Promise<Played> {
  const { standIn, bridge, now } = await startStage(platform);
  const { community, slash, entry } = standIn;
  const tables = range(games).map((game) => newTable(standIn, game));
  const began = now();

  async function step(act: (table: Table) => unknown, isDone: (table: Table) => boolean): Promise<void> {
    for (const table of tables) {
      await act(table);
      // phpBB cannot list hundreds of private messages from one second.
      const next = now() + 1000;
      if (platform === 'phpBB') await until(() => now() >= next, 20);
    }
    for (const table of tables) await until(() => isDone(table), PAUSE);
  }
  const command = (user: User, thread: Topic, name: string): unknown =>
    slash ? slash(user, thread, name) : community.post(user, thread, name.replace('host ', ''));
  const allAreTold = (words: string) => (table: Table) =>
    table.players.every((player) => letterTo(standIn, player, words));

  await step(
    ({ players: [host], thread }) =>
      slash
        ? slash(host, thread, '/newgame', { book: 'classic' })
        : community.start(host, 'A game', `open classic ${standIn.linkTo(thread)}`, [community.bot]),
    ({ thread }) => shows(thread, 'hosted by'),
  );
  await step(async ({ players, thread }) => {
    for (const player of players) await command(player, thread, '/in');
    await command(players[0], thread, '/host deal');
  }, allAreTold('Please confirm'));
  await step(({ players }) => {
    for (const player of players)
      community.reply(player, letterTo(standIn, player, 'Please confirm') as Topic, 'confirm');
  }, allAreTold('It is Night 1'));
  await step(
    ({ players, thread }) => command(players[0], thread, '/host end-phase'),
    (table) => shows(table.thread, 'Day 1 is open') && allAreTold('It is Day 1')(table),
  );
  await step(
    ({ players, thread }) => {
      for (const player of players.slice(0, 3))
        community.post(player, thread, entry.dialect.markup.bold(`Vote: ${players.at(-1)?.name}`));
      if (!slash) command(players[0], thread, '/count');
    },
    ({ players, thread }) => shows(thread, `${players.at(-1)?.name} (3)`),
  );
  const { peakBytes } = await bridge.ask('usage');
  return { breaches: standIn.wire.breaches.length, peakBytes, minutes: (now() - began) / 60_000 };
}
