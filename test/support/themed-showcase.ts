import { TestGame } from './game.ts';
import type { TestServer } from './server.ts';

const MINUTE = 60_000;

const THEME = {
  narrator: 'The Ship’s Parrot',
  lynch: { verb: 'maroon', noun: 'marooning' },
  sides: { town: 'Crew', mafia: 'Mutineers' },
  roles: {
    'Vanilla Townie': { name: 'Deckhand' },
    'Mafia Goon': { name: 'Cutthroat', claim: { role: 'Tracker', name: 'Cabin Spy' } },
    'Town Doctor': { name: 'Sawbones' },
    'Town Cop': {
      name: 'Lookout',
      flavour: 'Forty feet above the deck, nobody remembers that you are there. You remember everything.',
    },
  },
  opening: '# Nine days out of Tortuga\nThe rum is low, the wind is gone, and somebody has been sharpening things.',
  deaths: [
    'At four bells the wheel was found turning by itself, and the Merry Widow a full point off her course. Of {victim} there remained one boot, a wet rope, and a hand of cards that would have won.\n\nThe sea chest told the rest: an honest {role}, and owed three months’ pay.',
  ],
  eliminations: ['{victim} is rowed to a sandbar with one pistol and half a biscuit.'],
  onlyOwnStories: true,
};
const ALIASES = 'Barnacle,Calico,Doubloon,Flint,Grog,Halyard,Mizzen,Scurvy,Tar';

/** The themed, anonymous game in the README's picture, on the morning of Day 1. */
export async function stageThemedShowcase(server: TestServer) {
  const game = await TestGame.start(server, {
    rules: 'standard',
    players: 9,
    setup: {
      closed: true,
      roles: { 'Vanilla Townie': 5, 'Town Cop': 1, 'Town Doctor': 1, 'Mafia Goon': 2 },
      options: { opening: 'night' },
      theme: THEME,
    },
    hosting: { title: 'Mutiny on the Merry Widow', anonymous: true, seatNames: ALIASES.split(',') },
  });
  const [suspect, partner] = await game.living('mafia');
  const [lookout] = await game.living('Town Cop');
  const [victim, sleuth, joker, doubter] = await game.living('Vanilla Townie');
  const alias = async (player) => (await game.view(player)).you.name;
  const vote = async (player) => `[b]Maroon: ${await alias(player)}[/b]`;

  await game.pm(suspect, `Kill: ${await alias(victim)}`);
  await game.pm(lookout, `Investigate: ${await alias(suspect)}`);
  await game.reachDeadline();
  const story = (await game.page(lookout)).posts.findLast(({ notice }) => notice?.type === 'story').number;
  const talk = [
    [
      sleuth,
      `Who had the middle watch? And why are your sleeves wet, @${await alias(suspect)}?\n${await vote(suspect)}`,
    ],
    [suspect, `It is a [i]ship[/i]. Everybody’s sleeves are wet.\n${await vote(sleuth)}`],
    [joker, `I don’t know who any of you are, and I still know that’s a lie.\n${await vote(suspect)}`],
    [partner, `Three posts in and we’re launching the boat?\n${await vote(sleuth)}`],
    [doubter, `Dibs on the boot.\n${await vote(suspect)}`],
  ];
  for (const [author, text] of talk) {
    await server.advance(11 * MINUTE);
    await game.post(author, text);
  }
  return { game, lookout, story };
}
