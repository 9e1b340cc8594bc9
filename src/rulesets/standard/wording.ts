// What the organizer says, apart from the cards in roles/, the rules page and the decks in stories/.
// A pair is a line for the recap, and the rule behind it.

const ORDER = "{by}'s order ({order})";

export const WORDS = {
  narrator: 'The Organizer',
  blurb:
    'The game that most forums play. A majority ends the day, and you bring the roles: paste your own list, or pick a well-known setup.',
  lynch: { verb: 'eliminate', past: 'eliminated', noun: 'elimination' },
  ballot: 'Elimination',
  opening: { title: 'The road is closed', summary: 'The game begins with {players}.' },
  notByDay: 'That order is taken only at night. Send it again then.',
  notByNight: 'Voting opens with the day. A vote before it does not count, now or later.',
  notAtTwilight: 'The vote is over, and twilight takes no order but the Vengeful\'s "Kill: name".',
  whyNot: {
    notYours: 'That is not an order that you have.',
    notNow: 'You cannot use that now.',
    yours: 'You can send {orders}.',
    none: 'You have none to give in {phase}.',
  },
  left: {
    ready: 'ready',
    notNow: 'not in {phase}',
    shots: '{left} of {shots} left',
    asleep: 'asleep',
    gone: 'lost',
    vest: 'you are not told what is left of it',
    noMultitask: "If you carry your side's kill, any other order of yours lapses.",
  },
  team: {
    title: 'Your team',
    partners: 'With you: {partners}. Your room opens when play begins.',
    alone: 'You know of nobody else on your team.',
  },
  traitor: 'They do not know you. Your team: {team}.',
  masons: { title: 'Your fellow Masons', text: 'With you: {partners}.', partner: '{name} ({side})' },
  neighborhood: "{name}'s neighborhood",
  peek: { title: 'A head start', question: 'Whom does {cop} start out knowing?' },
  innocent: {
    title: 'Above suspicion',
    text: 'The whole valley has known {name} from the cradle.',
    summary: '{name} is Town.',
  },
  gained: {
    title: 'You have a new ability',
    why: ['{name} gained {ability}.', 'A Backup takes over when the next phase opens.'],
  },
  lost: {
    title: 'You have lost an ability',
    text: 'You no longer have this: {ability}.',
    why: ['{name} lost {ability}.', 'Once an Enabler has died, nobody has their ability.'],
  },
  heir: 'Whose abilities does {name} inherit?',
  tie: 'Who is drawn from the tie?',
  noElimination: {
    title: 'No elimination',
    summary: 'Nobody is eliminated today.',
    chosen: ['The vote went to no elimination.', 'No elimination is a candidate like any other.'],
    short: ['Nobody had a majority of {needed}.', 'Without a majority by the deadline, nobody is eliminated.'],
    level: ['Nobody had the most votes alone.', 'A tie, or a day without votes, eliminates nobody.'],
  },
  elimination: {
    title: '{victim} is eliminated',
    summary: '{victim} was eliminated. {obituary}',
    majority: ['{victim} had a majority, and was eliminated.', 'A majority is more than half of the living.'],
    plurality: [
      '{victim} had the most votes, and was eliminated.',
      'In this setup the most votes at the deadline are enough.',
    ],
    tie: [
      '{victim} was tied for the most votes, and the tie went against them.',
      'This setup breaks a tie at the deadline.',
    ],
    twilight: 'Twilight falls. {victim} may take one player with them.',
  },
  death: { title: '{victims}: found dead', summary: '{victim} is dead. {obituary}' },
  quietNight: { title: 'A quiet night', summary: 'Nobody died in the night.' },
  votesCleared: {
    title: 'The count starts again',
    text: 'The secretary has turned to a clean page.',
    summary: 'Every vote is cleared. It now takes {needed} for a majority.',
  },
  dayShot: {
    title: '{victims}: dead by daylight',
    fatal: ['{by} shot {target} by day.', 'A day shot is done at once, and only a vest stops it.'],
    stopped: [
      "{by} shot {target} by day, and {target}'s vest stopped it.",
      'A day shot is done at once, and only a vest stops it.',
    ],
  },
  twilight: {
    letter: {
      title: 'Your twilight',
      text: 'One thing is left to you. Send "Kill: name" before twilight ends. Your latest counts, and nothing can stop it.',
    },
    revenge: ['{by} took {target} with them.', 'The kill of a Vengeful player who was voted out cannot be stopped.'],
    mercy: { title: 'Twilight passes', summary: 'Nobody else dies.' },
  },
  result: {
    title: 'Your result on {target}',
    none: 'No result on {target}.',
    visitor: 'In the night',
    byDay: 'A visitor',
    loud: '{by} visited you.',
  },
  steps: {
    orders: 'Orders that lapsed',
    hindrances: 'Blocks and interference',
    kills: 'Kills and saves',
    otherDeaths: 'Other deaths',
    results: 'Results',
  },
  night: {
    compulsion: "Whom does {by}'s compulsive order name?",
    lapsed: [
      `${ORDER} lapsed, as they carried the kill.`,
      'Without multitasking, whoever carries the kill has no other order.',
    ],
    commuted: ['{by} commuted.', 'Every order on a Commuter is blocked.'],
    byHost: [`${ORDER} was blocked by the host.`, "This was the host's ruling."],
    commuter: [`${ORDER} was blocked, as {target} was commuting.`, 'Every order on a Commuter is blocked.'],
    loyal: [`${ORDER} was blocked, as {target} is not of their side.`, 'A Loyal order works only on its own side.'],
    disloyal: [
      `${ORDER} was blocked, as {target} is of their side.`,
      'A Disloyal order does not work on its own side.',
    ],
    ascetic: [
      `${ORDER} was turned away, as {target} is Ascetic.`,
      'Orders on an Ascetic are turned away, kills aside. They are still visits.',
    ],
    block: [
      `${ORDER} was blocked by {cause}.`,
      "A Roleblocker blocks their target's orders, which are then no visits.",
    ],
    jail: [
      `${ORDER} was blocked, as {cause} had jailed them.`,
      "A jail blocks its prisoner's orders, which are then no visits.",
    ],
    stop: [
      `${ORDER} was turned away by {cause}'s stop.`,
      'A stop turns away the orders on its target. They are still visits.',
    ],
    stalled: [
      `${ORDER} was caught in a circle of hindrances, and worked.`,
      'Where blocks, jails and stops wait on each other, the blocks work; with none, the jails; then the stops.',
    ],
    framed: ['{by} framed {target}.', 'A Cop finds a framed player guilty that night, unless they are a Godfather.'],
    found: ['{by} learned: {result}', '{ability}: {text}'],
    given: ['{target} was told: {result}', 'Those who live to the morning get what was left for them.'],
    noResult: ['{by} got no result on {target}.', 'An investigative order that failed gives no result.'],
  },
  kills: {
    bodyguard: "Which Bodyguard takes {by}'s kill on {target}?",
    fatal: ["{by}'s kill fell on {victim}, and nothing saved them.", 'A kill that nothing cancels is fatal.'],
    macho: ["{by}'s kill fell on {victim}, who is Macho.", 'No Doctor, Bodyguard, jail or stop saves the Macho.'],
    strong: ['{by} killed {victim} as a Strongman.', 'Only commuting stops a strong kill.'],
    hiding: ["{by}'s kill on {victim} failed, as they were hiding.", 'Kills on a Hider fail.'],
    jailed: [
      "{by}'s kill on {victim} failed, as {saviour} had jailed them.",
      'A jail cancels every kill on its prisoner.',
    ],
    healed: ["{by}'s kill on {victim} was cancelled by {saviour}.", 'Each Doctor cancels one kill.'],
    taken: ["{saviour} took {by}'s kill in {victim}'s place.", 'Each Bodyguard takes one kill.'],
    vest: ["{by}'s kill on {victim} was stopped by their vest.", 'A vest cancels the kills that nothing else does.'],
    spared: ["{by}'s kill on {victim} was cancelled by the host.", "This was the host's ruling."],
    ruled: ['The host killed {victim}.', "This was the host's ruling."],
    weak: [
      '{victim} visited {target}, who is not town, and died.',
      'A Weak player dies on visiting anyone who is not town.',
    ],
    hider: [
      '{victim} hid behind {target}, and died with them.',
      'A Hider dies if the player whom they hide behind does.',
    ],
    traitor: ['{victim} died with the last of their team.', 'A Traitor does not outlive the rest of the team.'],
  },
} as const;
