// What the organizer says, apart from the role cards, the rules page and the decks in stories/.
// A pair is a line for the recap, and the rule behind it.

const IF_NO_LEADER =
  "If the Leader names nobody, the other members' most-named target is hit; a tie or silence is no hit.";

export const WORDS = {
  narrator: 'The Organizer',
  blurb:
    "BlameThePixel's rules. The Mafia kill by night, the town lynches by day, and the morning paper may hold a clue.",
  sides: { town: 'Townsfolk', mafia: 'Mafia' },
  lynch: { verb: 'lynch', past: 'lynched' },
  ballot: 'Lynch',
  room: 'The Back Room',
  opening: { title: 'A town with a problem', summary: 'The game begins with {players}, {mafia} of them Mafia.' },
  notByDay: 'Orders are taken only at night. Send it again then.',
  notByNight: 'Voting opens with the deathpost. A vote before it does not count, now or later.',
  tie: {
    title: 'Deadlock',
    nobody: 'no lynch',
    summary: 'The vote is tied between {tied}.',
    extension: 'It is extended by {extra}. Votes carry over, and anyone may be voted for.',
    why: ['The vote was tied between {tied}.', 'A tie extends the vote, once.'],
  },
  noLynch: {
    title: 'No lynch',
    summary: 'Nobody is lynched today.',
    why: ['Nobody was lynched.', 'A lynch needs one player alone with the most votes.'],
  },
  lynching: {
    title: '{victim} is lynched',
    summary: '{victim} was lynched. {obituary}',
    why: ['{victim} had the most votes, and was lynched.', 'Most votes at the close is lynched.'],
  },
  quietNight: { title: 'A quiet night', summary: 'Nobody died in the night.' },
  murder: {
    title: '{victim} is dead',
    summary: '{victim} was murdered. {obituary}',
    why: ['{victim} was hit, and nobody was protecting them.', 'A hit kills unless a Bodyguard defends its target.'],
  },
  failedHit: {
    title: 'The hit that missed',
    summary: 'The Mafia struck, and the hit failed. Nobody died.',
    why: ['{target} lived, because {guards} stood guard.', 'A hit on a player whom a Bodyguard defends fails.'],
  },
  clue: {
    true: 'a true clue',
    false: 'a red herring',
    why: [
      "The story's detail ({trait}) was {kind}, taken from {suspect}.",
      'The story of a hit may work in one trait of a living player, Mafia or not.',
    ],
  },
  leader: {
    question: 'Who leads the Mafia?',
    title: 'The Mafia Leader',
    you: 'You are the Mafia Leader, with the final say on every hit.',
    partner: '{leader} is the Mafia Leader, with the final say on every hit.',
  },
  hit: {
    ordered: ['{leader}, the Mafia Leader, ordered the hit on {target}.', "The Leader's choice is final."],
    chosen: ['The Leader named nobody, and the others chose {targets}.', IF_NO_LEADER],
    split: ['The Mafia were split between {targets}.', IF_NO_LEADER],
    none: ['The Mafia named nobody.', IF_NO_LEADER],
  },
  report: {
    title: 'Your report on {suspect}',
    guilty: '{suspect} is Mafia.',
    clean: '{suspect} is not Mafia.',
    why: ['{officer} learned that {verdict}', 'The Police Officer learns whether a player is Mafia.'],
    lost: ['{officer} never got the report on {suspect}.', 'A Police Officer killed that night learns nothing.'],
  },
} as const;
