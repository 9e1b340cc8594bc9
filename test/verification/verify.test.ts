import { describe, expect, it, onTestFinished } from 'vitest';
import { decide } from '../../src/engine/decide.ts';
import { keyedDraws } from '../../src/engine/dice.ts';
import { undealt } from '../../src/engine/state.ts';
import { verifyArchive } from '../../src/index.ts';
import { classic } from '../../src/rulesets/classic/index.ts';
import { lynchings } from '../../src/rulesets/classic/stories/days.ts';
import { murders } from '../../src/rulesets/classic/stories/murders.ts';
import { altered, frozen, frozenPath, frozenText, rechained } from '../support/archives.ts';
import { deathpost } from '../support/command.ts';

const GAME = 'classic-v1';

const failed = (archive) =>
  Object.entries(verifyArchive(archive).checks).flatMap(([id, { passed }]) => (passed ? [] : id));
const forged = (change) => rechained(altered(GAME, change));
const postsOf = (archive, feed = 'thread') => archive.feeds.find(({ id }) => id === feed).posts;
const noticesOf = (archive) => archive.journal.flatMap(({ notices }) => notices.map(({ notice }) => notice));
const firstVote = ({ journal }) => journal.find(({ facts }) => facts[0]?.type === 'vote-cast');
const firstOrder = ({ journal }) => journal.find(({ facts }) => facts[0]?.type === 'order-given');
const roleLetter = (notice) => notice?.title === 'Your role: Mafia';

/** Both copies: the journal's and the post's. */
const everyCopy = (archive) => [
  ...noticesOf(archive),
  ...archive.feeds.flatMap(({ posts }) => posts.map(({ notice }) => notice)),
];

/** A forger who has the engine: every step is worked out afresh from the commands. */
function replay(archive, dice = keyedDraws(archive.seed, archive.journal[0].command.entropy)) {
  let state = undealt;
  for (const entry of archive.journal) {
    const { state: next, ...step } = decide(classic, state, entry.command, dice);
    Object.assign(entry, step);
    state = next;
  }
}

describe('the checks are separate', () => {
  it('blames the chain alone for a changed title, hash or idle remark', () => {
    expect(failed(altered(GAME, (archive) => (archive.title = 'Another')))).toEqual(['chain']);
    expect(failed(altered(GAME, ({ journal }) => (journal[3].hash = journal[2].hash)))).toEqual(['chain']);
    expect(failed(altered(GAME, (archive) => (postsOf(archive, 'graveyard')[0].text = 'Boo')))).toEqual(['chain']);
  });

  it('blames the dice alone for another seed', () => {
    expect(failed(forged((archive) => (archive.seed = 'another')))).toEqual(['dice']);
  });

  it('blames the dice for a clue that was picked and not drawn', () => {
    const archive = forged((game) => {
      const fair = keyedDraws(game.seed, game.journal[0].command.entropy);
      replay(game, (roll) => (fair(roll) + Number(roll.purpose === 'clue:trait')) % roll.sides);
    });
    const { dice, rules } = verifyArchive(archive).checks;
    expect(dice.faults[0]).toMatch(/the draw "clue:trait" shows \d+, but the seed gives \d+/);
    expect(rules.passed).toBe(true);
  });

  it('blames the rules alone for another winner, and says where', () => {
    const archive = forged((game) => {
      for (const { facts } of game.journal) for (const fact of facts) if (fact.type === 'ended') fact.winner = 'mafia';
    });
    expect(failed(archive)).toEqual(['rules']);
    expect(verifyArchive(archive).checks.rules.faults).toEqual([
      expect.stringMatching(/the close of Day 3.*the archive has "mafia", but today's rules give "town"/),
    ]);
  });

  it('still checks the chain and the dice of a game whose rules it lacks', () => {
    const archive = forged((game) => (game.setup.rules = 'lighthouse'));
    expect(failed(archive)).toEqual(['rules']);
    expect(verifyArchive(archive).game.outcome).toBe('The Townsfolk win');
  });
});

describe('what an archive states twice', () => {
  const otherName = (archive, seat) => archive.journal[0].command.players[(seat + 1) % 9].name;
  it.each(
    Object.entries({
      'the words of a vote': (archive) => {
        const { post, declarations } = firstVote(archive).command;
        postsOf(archive)[post - 1].text = `[b]Vote: ${otherName(archive, declarations[0].choice)}[/b]`;
      },
      'the words of an order': (archive) => {
        const { seat, declarations } = firstOrder(archive).command;
        postsOf(archive, `pm-${seat}`).find(({ text }) => text).text =
          `Kill: ${otherName(archive, declarations[0].choice)}`;
      },
      'the author of a vote': (archive) => (postsOf(archive)[firstVote(archive).command.post - 1].author = 'Hope'),
      'a vote that the journal lacks': (archive) =>
        (postsOf(archive).find(({ text }) => text.includes('asleep')).text += '\n[b]Vote: Ida[/b]'),
      'a vote hidden as removed': (archive) =>
        Object.assign(postsOf(archive)[firstVote(archive).command.post - 1], { text: '', removed: 'Rude' }),
      'a count in the thread': (archive) =>
        postsOf(archive)
          .find(({ notice }) => notice?.votes)
          .notice.votes.pop(),
      'a role card in a PM': (archive) =>
        (archive.feeds.flatMap(({ posts }) => posts).findLast(({ notice }) => roleLetter(notice)).notice.title =
          'Your role: Citizen'),
      'a missing feed of PMs': (archive) => archive.feeds.splice(1, 1),
    }),
  )('fails the posts: %s', (_, change) => {
    expect(failed(forged(change))).toEqual(['posts']);
  });

  it.each(
    Object.entries({
      'every copy of a role card': (archive) => {
        for (const letter of everyCopy(archive).filter(roleLetter)) letter.title = 'Your role: Citizen';
      },
      'every copy of a summary': (archive) => {
        for (const story of everyCopy(archive).filter((notice) => notice?.summary))
          story.summary[0] = story.summary[0].replace('The Townsfolk win', 'The Mafia win');
      },
      "every copy of an officer's report": (archive) => {
        for (const letter of everyCopy(archive).filter((notice) => notice?.title?.startsWith('Your report')))
          letter.text = letter.text.replace(/is Mafia\.$/, 'is not Mafia.');
      },
      "every copy of the host's story": (archive) => {
        for (const story of everyCopy(archive).filter((notice) => notice?.text?.includes('herring barrel')))
          story.text = 'Nothing stirred.';
      },
      'the setup': ({ setup }) => (setup.options.cluePercent = 0),
      'the name of a role': ({ rulebook }) => (rulebook.roles[0].name = 'Mafia'),
    }),
  )('fails the rules: %s', (_, change) => {
    expect(failed(forged(change))).toEqual(['rules']);
  });
});

it('passes an old game after a release has rewritten its stories and resized their decks', () => {
  const decks = [murders, lynchings].map((deck) => ({ deck, cards: deck.cards }));
  onTestFinished(() => {
    for (const { deck, cards } of decks) deck.cards = cards;
  });
  murders.cards = ['{victim} met a bad end.'];
  lynchings.cards = Array.from({ length: 70 }, (_, count) => `It took ${count} of them to hang {victim}.`);
  const { verified, remarks } = verifyArchive(frozen(GAME));
  expect(verified).toBe(true);
  expect(remarks).toContainEqual(expect.stringMatching(/words \d+ steps differently/));
});

it('reads a file alike however it was saved again', () => {
  const text = frozenText(GAME);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const copies = [
    JSON.stringify(frozen(GAME), reversed, '\t'),
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    text.replaceAll('é', '\\u00e9'),
    Buffer.from(`\uFEFF${text}`),
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
    frozen(GAME),
  ];
  const clean = verifyArchive(text);
  expect(clean.verified).toBe(true);
  for (const copy of copies) expect(verifyArchive(copy)).toEqual(clean);
});

it.each([
  ['', /is empty/],
  ['<!doctype html>', /web page/],
  ['Vote: Ann', /not JSON/],
  ['null', /not a Deathpost archive/],
  ['{"posts": []}', /not a Deathpost archive/],
  ['{"format": "deathpost-archive", "version": 1, "tit', /cut short/],
  ['{"format": "deathpost-archive", "version": 99}', /version 99.*Upgrade/],
])('refuses %j as no archive', (text, message) => {
  expect(() => verifyArchive(text)).toThrow(message);
});

it.each([
  [(archive) => delete archive.seed, /"seed" is missing/],
  [(archive) => (archive.journal[0].winner = 'mafia'), /"journal.0.winner" has been added/],
  [(archive) => postsOf(archive).shift(), /"feeds.0.posts"/],
  [(archive) => archive.feeds.push({ id: 'host-0', posts: [] }), /"feeds.\d+.id"/],
  [(archive) => (archive.journal[0].notices[1].to = 100), /more seats/],
  [({ journal }) => journal.pop(), /stops before the end/],
])('fails a damaged archive, and names the damage (%#)', (change, message) => {
  const { verified, checks } = verifyArchive(forged(change));
  expect(verified).toBe(false);
  expect(checks.chain.faults[0]).toMatch(message);
});

describe('deathpost verify', () => {
  it('exits 0, and shows what to compare', async () => {
    const { status, output } = await deathpost(['verify', frozenPath(GAME)]);
    const { commitment, journal } = frozen(GAME);
    expect(status).toBe(0);
    expect(`${output}`).toMatch(new RegExp(`Final hash +${journal.at(-1).hash}\n +Commitment +${commitment}`));
    expect(`${output}`).toMatch(new RegExp(`Entropy of Agnes +${journal[0].command.entropy[0]}`));
  });

  it('exits 1 for an altered archive, with only JSON if asked', async () => {
    const archive = altered(GAME, (game) => (game.seed = 'another'));
    const { status, output } = await deathpost(['verify', '-', '--json'], { input: JSON.stringify(archive) });
    expect(status).toBe(1);
    expect(JSON.parse(`${output}`)).toEqual(verifyArchive(archive));
  });

  it('says first, in one sentence, what was altered', async () => {
    const input = JSON.stringify(forged((game) => (firstVote(game).notices[0].notice.vote.choice = 2)));
    const [first] = `${(await deathpost(['verify', '-'], { input })).output}`.split('\n');
    expect(first).toBe("This file was altered: Dee Dee's Day 1 vote was for Barnaby, not Cosmo.");
  });

  it('lets no title write to the terminal', async () => {
    const input = JSON.stringify(altered(GAME, (game) => (game.title = '\u001b[2J\nThe archive verifies.\n')));
    const { output } = await deathpost(['verify', '-'], { input });
    expect(`${output}`).not.toContain('\u001b');
    expect(`${output}`.split('\n').filter((line) => line.startsWith('The archive'))).toEqual([
      'The archive DOES NOT verify.',
    ]);
  });

  it('exits 2 for what is no archive', async () => {
    const { status, output, errors } = await deathpost(['verify', '-'], { input: '[]' });
    expect([status, `${output}`]).toEqual([2, '']);
    expect(errors).toMatch(/^This is JSON, but not a Deathpost archive\.[^\n]*\n$/);
  });
});
