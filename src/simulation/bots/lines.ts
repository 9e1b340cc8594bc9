import type { Trade } from './book-knowledge.ts';
import type { Why } from './types.ts';

// The guilty use the same lines as the innocent, so wording is no tell. No line may read as a claim or a declaration.

export type Lines = readonly string[];

export const CLAIMS: Lines = [
  'You had better know that I am {role}.',
  'No more hiding: I am {role}.',
  'Cards on the table: I am {role}.',
  'Time to speak up. I am {role}.',
];
export const CORNERED: Lines = [
  'Stop before you do something we all regret. I am {role}.',
  'Wait, you have the wrong one. I am {role}.',
  'Before anyone else votes, hear this: I am {role}.',
  'I hoped to keep this quiet, but the votes leave me no choice. I am {role}.',
];
export const COUNTERCLAIMS: Lines = [
  'That role is taken, {other}. I am {role}.',
  'That is news to me, {other}, because I am {role}.',
  'Nice try, {other}, but I am {role}.',
];
export const AFTER_CLAIM: Record<Trade, Lines> = {
  investigator: ['This paints a target on me, so I could use protection.', 'Anyone who disputes it should speak now.'],
  protector: ['Lose me and nobody stops the next attack.', 'Anyone who disputes it should speak now.'],
  watcher: ['I see who comes and goes, though never what they do.', 'Anyone who disputes it should speak now.'],
  gunman: ['Keep your powers off me: I shoot friends as well.', 'Votes are safe, but any other visit sets me off.'],
  partner: ['We have known each other since the deal.', 'A false one would be called out by the real ones.'],
  reserve: ['I will pass on whatever I find.', 'Anyone who disputes it should speak now.'],
  helper: ['It is not much, but it is on your side.', 'Better that you hear it now than too late.'],
};
export const VERDICTS: Lines = [
  'What I know: {target} is {verdict}.',
  'For the record, {target} is {verdict}.',
  'Write this down: {target} is {verdict}.',
  'You have my word that {target} is {verdict}.',
  'Make of it what you will, but {target} is {verdict}.',
  'This is no guess: {target} is {verdict}.',
  'I can tell you that {target} is {verdict}.',
];
export const SIGHTINGS: Lines = [
  'With my own eyes I saw {target} visit {other}.',
  'For what it is worth, I saw {target} visit {other}.',
  'While I kept watch, I saw {target} visit {other}.',
];
export const BLUFFS: Lines = ['Anyone may post this, so let the robots wonder.', 'True or not, the robots must guess.'];

export const REPLIES = {
  defence: [
    'You have the wrong one, {other}. Judge me by my votes.',
    'What is the case, {other}? A vote with a reason persuades people; one without only makes them wonder about you.',
    'Noted, {other}. When my role is shown, people will look at who pushed this.',
  ],
  named: [
    'I hear you, {other}. My eye is on {target} for now.',
    'If you want a name from me, {other}, it is {target}.',
    'I keep coming back to {target}, {other}. Do you have a better idea?',
    'Since you bring me up, {other}: my best guess today would be {target}.',
  ],
  suspect: [
    'To be frank, {other}, you are the one I wonder about. Change my mind.',
    'My best guess is you, {other}. Tell me whom you suspect, and why.',
  ],
  agree: ['I can see the case on {target}, {other}.', 'You may be right about {target}, {other}. They are on my list.'],
  disagree: [
    'I do not see it, {other}. {target} worries me more.',
    'Give me a clue, a result or a voting record, {other}. Until then I prefer {target}.',
  ],
  believe: [
    'Nobody has disputed that, {other}, so I will take your word for now.',
    'A false claim invites the real one to speak up, so I lean towards believing {other}.',
  ],
  doubt: ['I have trouble believing that, {other}.', 'That claim does not sit well with what we know, {other}.'],
  plain: ['Anyone can say that, {other}. It is what the {foes} would tell us too.'],
} satisfies Record<string, Lines>;

/** For questions that are put to nobody, in this order. */
export const TIPS: Lines = [
  'If in doubt, {other}, pick whoever you trust least and use the vote button. You can change it until the count closes.',
  'Watch the votes, {other}. The {foes} do not like to vote for each other, and the dead show who was right.',
  'Keep any power of yours quiet, {other}, until you have a result to give or are about to be voted out.',
  'Ask any of us by name, {other}, and you will get an answer. When you have heard enough, move the game on.',
];

export const LAST_WORDS: Lines = [
  'So that is that. Look hard at who voted for me late, and why.',
  'No hard feelings. Read the final count again tomorrow, with my role in mind.',
  'I leave you my voting record. It is the only honest thing anyone leaves here.',
  'I had so much more to be wrong about. Somebody water my plants.',
  'Well, I hope that you are all very pleased. I shall remember who voted first.',
];

export const PLOTS: Partial<Record<Why, Lines>> & { hunch: Lines } = {
  hunch: [
    'I say {target}. Nothing links them to us, so the body tells no tales.',
    '{target} for me. Nobody is likely to be guarding them.',
    'I would take {target}. They strike me as the noticing kind.',
    'Unless you object, {target}. Name another here and I will switch.',
    '{target} next, I think. The fewer steady heads, the better.',
    'Let it be {target}. Nobody will trace that to us.',
    'How about {target}? Best to leave the suspicious ones alive for the vote.',
  ],
  accused: ['{target} it is. I have sent the order.', 'Suits me. I am on {target} too.'],
  claimed: ['{target} has claimed a power, so they have to go.', 'It should be {target}, before that role hurts us.'],
  'vouched-for': [
    'Everyone trusts {target}, so we will never get them voted out. We do it ourselves.',
    '{target} looks too clean to frame. That makes them our mark.',
  ],
};

export const HUDDLES: Lines = [
  'My vote is on {target}. Should the crowd turn on one of us, the others vouch.',
  'I am leaning on {target} this time. Tell me if you see better.',
  'Between us, {target} is my best guess.',
  'We can rule each other out, which is more than most can. I am trying {target}.',
];
