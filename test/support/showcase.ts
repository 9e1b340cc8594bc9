import { TestGame } from './game.ts';
import { startTestServer, TestClock } from './server.ts';

const MINUTE = 60_000;

/** The seeded game in the README's pictures, halfway through a quarrelsome Day 1. */
export async function stageShowcase(webRoot: string) {
  const clock = new TestClock(Date.parse('2026-03-09T19:00:00Z'));
  const server = await startTestServer({ webRoot, clock, chance: { seed: () => '5'.repeat(64) } });
  const game = await TestGame.start(server, { players: 9, hosting: { title: 'Rain on Cutler Street' } });
  const [suspect, partner] = await game.living('mafia');
  const [officer] = await game.living('police-officer');
  const [bodyguard] = await game.living('bodyguard');
  const [victim, sleuth, doubter, joker, scapegoat] = await game.living('citizen');
  const name = (player) => player.account.name;
  const vote = (player) => `[b]Vote: ${name(player)}[/b]`;

  await game.move(suspect, 'kill', victim);
  await game.move(officer, 'investigate', suspect);
  await game.move(bodyguard, 'protect', sleuth);
  await game.reachDeadline();
  const talk = [
    [sleuth, `Read that last line again, then read the roster. I'll wait.\n${vote(suspect)}`],
    [
      suspect,
      `[quote=${name(sleuth)}]Read that last line again[/quote]Half this town fits it. You had a name ready awfully fast.\n${vote(sleuth)}`,
    ],
    [joker, `${name(victim)} owed me four dollars, so it wasn't me.`],
    [partner, `Clues can be red herrings. Silence can't. Where is @${name(scapegoat)}?\n${vote(scapegoat)}`],
    [scapegoat, `Asleep! It's a time zone, not a confession.\n${vote(suspect)}`],
    [doubter, `I don't like how neat this is. It's never the first name.\n${vote(sleuth)}`],
    [suspect, 'For the record, I was at the pictures all night. Ask anyone.'],
    [bodyguard, `Nobody had asked where you were.\n${vote(suspect)}`],
  ];
  for (const [author, text] of talk) {
    await server.advance(37 * MINUTE);
    await game.post(author, text);
  }

  async function playToTheEnd(): Promise<void> {
    await game.reachDeadline();
    await game.move(partner, 'kill', officer);
    await game.move(bodyguard, 'protect', officer);
    await game.reachDeadline();
    await game.post(officer, vote(partner));
    await game.reachDeadline();
  }

  return { game, officer, suspect, playToTheEnd };
}
