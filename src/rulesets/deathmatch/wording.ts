// What Mittens says, apart from the role cards, the rules page and the decks in stories/.
// A pair is a line for the recap, and the rule behind it.

const CAUGHT = '{victim} targeted the player whom {sneakbot} was stalking';
const PICKED = 'The robot vote fell on {victim}';

export const WORDS = {
  narrator: 'Mittens von Meowselsworth III',
  blurb:
    "Meowselsworth's game show. Convicts elect a Leader and a Loser each round, while killer robots hunt them, and each other.",
  sides: { criminals: 'Criminals', robots: 'Robots' },
  lynch: { noun: 'Team Loser' },
  rooms: { heisters: 'The Hideout', robots: 'The Charging Bay' },
  opening: { title: 'We are live!', summary: 'The show begins with {contestants}, among them {robots}.' },
  outOfPhase: 'That does not count now.',
  episode: {
    title: 'Episode {round}',
    noLoser: 'Nobody was voted Team Loser.',
    loser: '{victim} was the Team Loser. {obituary}',
    casualty: '{victim} was found dead. {obituary}',
    nobodyDied: 'Nobody died.',
    nobodyElseDied: 'Nobody else died.',
    leader: '{leader} is Team Leader for the next round.',
  },
  loser: ['{victim} was voted Team Loser.', 'The Team Loser dies, and orders by them or on them are dropped.'],
  shot: {
    question: 'Which visitor does {shooter} shoot?',
    why: [
      '{victim} targeted {shooter}, the Itchy Trigger Finger, and was shot.',
      "An Itchy Trigger Finger shoots one visitor at random. Nothing blocks the shot, and the victim's own power fails.",
    ],
  },
  immunity: {
    protected: '{muscle} was protecting them',
    leader: 'they were the sitting Team Leader',
    rule: 'Robots cannot kill the Team Leader, or anyone whom the Hired Muscle protects.',
  },
  attack: { foiled: '{cause}, but {shield}.', fatal: '{cause}, and they were killed.' },
  stalk: {
    whichSneakbot: 'Which Sneakbot strikes?',
    whichVisitor: 'Which visitor does {sneakbot} catch?',
    caught: [CAUGHT, 'A triggered stalk kills one visitor, and supersedes the robot vote.'],
    spared: [
      `${CAUGHT}, but was spared as a fellow robot.`,
      'In this setup a stalk spares robots, and still supersedes the vote.',
    ],
  },
  vote: {
    question: 'Who is drawn from the tied robot vote?',
    kills: [PICKED, 'The robot vote kills its choice.'],
    takesAlong: [PICKED, 'In this setup a lone robot shot by its target takes it along.'],
    alreadyShot: [`${PICKED}, but they had already been shot.`, 'The robots do not get a second choice.'],
    allShot: [`${PICKED}, but every robot who voted for them was shot.`, 'An attack needs a surviving attacker.'],
    shotRobot: [
      `${PICKED}, but they had just shot a robot.`,
      'An attack on an Itchy Trigger Finger who shot a robot fails.',
    ],
    met: [`${PICKED}, but they are a robot, and met {voters}.`, 'Robots who choose a robot meet, and nobody dies.'],
  },
  meeting: {
    room: 'Robot meeting, round {round}',
    title: 'A robot meeting',
    letter: 'Clang! How embarrassing, and how romantic. You have met {met}. You now share a room.',
  },
  watch: {
    title: 'Your watch on {subject}',
    seen: '{visitors} targeted {subject}.',
    nobody: 'Nobody else',
    letter: 'Hours in an air duct, and here is what you have to show for it. {seen}',
    why: ['{burglar} kept watch. {seen}', "A Cat Burglar learns the names of the subject's other visitors."],
  },
  result: {
    question: "Does {by} learn {subject}'s role?",
    title: 'Your result on {subject}',
    found: "The envelope, please! {subject}'s role: {role}.",
    empty: 'The envelope, please! Oh dear, it is empty. No result on {subject}.',
  },
} as const;
