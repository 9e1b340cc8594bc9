import type { Trade } from './book-knowledge.ts';
import type { Why } from './types.ts';

// The guilty use the same lines as the innocent, so wording is no tell. No line may read as a claim or a declaration.

type Lines = readonly string[];

export const AGAINST: Partial<Record<Why, Lines>> & { hunch: Lines } = {
  hunch: [
    'I have nothing solid yet. A vote makes people talk, so talk, {target}.',
    '{target}, tell me why I am wrong. Take your time. Not too much of it.',
    'Only a hunch about {target}. My hunches have a poor record, but they keep me busy.',
    'Doing nothing hands the game to the {foes}. Pressure on {target}, then.',
    '{target} looks far too comfortable. Let us see how they take a vote.',
    'No evidence, just a feeling about {target}. Watch who rushes to their defence.',
    'A blind vote still leaves a record to read later. Sorry, {target}. The pin landed on you.',
    'I would like to hear more from {target}. This usually helps.',
    'I have never liked the way {target} says good morning.',
    'Nothing personal, {target}. Unless you turn out to be one of them, in which case it was.',
  ],
  wagon: [
    'Scattered votes let the {foes} pick the result, so I am joining the others on {target}.',
    'A tie gets us nowhere. {target}, then, and let us get on.',
    'I will add my weight on {target}. Who joins and who holds back will tell us plenty.',
    'I had a speech ready about someone else, but a lone vote is a wasted one. {target}.',
    'The case on {target} is so thin that I can read through it. Still, it is the only one we have.',
    'Count me in on {target}. Remember the order we came in, it matters later.',
    'Room for one more on {target}?',
    'I hate to follow a crowd, but this one is going my way. Sorry, {target}.',
    '{target}, if you have a good reason to live, now is the time.',
    'Fine, {target}. But I want it noted that I sighed.',
  ],
  survival: [
    'I know my own role and I do not know theirs, so better {target} than me.',
    'Yes, this is self-defence. I have grown attached to me. Sorry, {target}.',
    'You are about to waste a vote on me. May I interest you in {target}?',
    'Me? On what evidence? If any name will do, try {target}.',
  ],
  clue: [
    'The story pointed to someone who {trait}, and {target} fits. It could be a red herring, but it beats a guess.',
    'Check the roster: {target} {trait}. Funny, that.',
    'Somebody at the scene {trait}. Anything to tell us, {target}?',
    'One clue proves nothing. All the same, {target} {trait}, and I cannot stop looking at it.',
    'The story went out of its way to show someone who {trait}. That puts {target} on a short list.',
    'I do not say that everyone who {trait} is a killer. I only say it about {target}.',
    'I read the story twice, and both times it sounded like {target}.',
    'I crossed off everyone the story does not describe, and {target} was still there.',
    'Where were you that night, {target}? And do not say that half the town {trait}.',
    'Who {trait}? {target}, for one.',
  ],
  'voted-for-innocent': [
    '{target} voted against {other}, who turned out to be one of ours.',
    'I went back over the counts. {target} pushed {other}, and we know how that looks now.',
    'The {foes} like a wagon on an innocent, and {target} rode the one on {other}.',
    'Talk is cheap, votes are on record. {target} wanted {other} gone.',
    'Have you sent flowers for {other}, {target}? It is the least you could do, after that vote.',
    'Plenty of us were wrong about {other}. {target} seemed to enjoy it.',
    'Honest players get it wrong too, but the vote by {target} on {other} bothers me.',
  ],
  known: [
    'I have seen enough of {target} to be sure.',
    'No guesswork this time: it has to be {target}.',
    'My vote follows my result on {target}. Please do the same.',
  ],
  reported: [
    '{other} has a result on {target}. Should it prove false, we will know whom to take next.',
    'I am following the report from {other}. Lying about {target} would cost them their own neck.',
    'We can check the word of {other} today, and {target} is how.',
    'I will not argue with a result. {target}, answer {other} if you can.',
    'A result beats any hunch, and {other} has one on {target}.',
    'Either {target} or {other} has been lying to us. Testing the result settles both.',
  ],
  accused: [
    '{other} has a bad feeling about {target}, and I have no better lead.',
    'It is only an opinion, but {other} may be on to something with {target}.',
    'I will back {other} on {target} for now.',
  ],
  seen: [
    '{target} paid {other} a visit, and most of us have no reason to visit anyone.',
    'What did {target} want with {other}? Until that is explained, here is my vote.',
    'Most visits in this place are made by the {foes}, and {target} called on {other}.',
  ],
  'contested-claim': [
    '{target} and {other} cannot both have that role. Even odds are the best we have had.',
    'Two claims, one role. I believe {other}, and a mistake would at least expose them.',
    'A disputed claim is a gift: one of {target} and {other} has to be lying.',
    'Count the roles in the setup: there is no room for both {target} and {other}.',
    'What a popular job. {other} tells it better, so I am going with {target}.',
    'One of you is a fine actor, and I think that it is you, {target}.',
  ],
  'false-claim': [
    'I do not believe the claim from {target}. It does not square with what I know.',
    'The role that {target} named cannot be theirs, and our side has no need to lie.',
    'That story from {target} does not add up against the setup.',
  ],
  'false-result': [
    '{target} was wrong about {other}, and real results are never wrong.',
    'The report on {other} was false, so {target} made it up.',
    'One false result sinks a claim, and {target} gave us one on {other}.',
  ],
};

export const FOR_OFFICE: Partial<Record<Why, Lines>> & { hunch: Lines } = {
  hunch: [
    'For the top job, {target} will do until we know more.',
    'A tie seats nobody, so let us settle on {target} to lead.',
    'I have nothing against {target}, which here counts as praise.',
    'The Leader votes double, and {target} seems level-headed.',
    '{target} can have the big chair.',
    'Somebody should hold the double vote, and I would rather it were {target}.',
    'How {target} uses the office will tell us something.',
    'No objection to {target} in charge.',
    '{target} has an honest face. I wonder whose it was.',
    'I would stand myself, but I have seen what happens to people who get noticed. {target}!',
    '{target} for the sash, and remember who your friends were.',
  ],
  claimed: [
    'Robots cannot touch a sitting Leader, so the seat should shield {target}.',
    'We cannot afford to lose {target}, and the Leader is safe from robots for a round.',
    'Give {target} the seat, and any protection can go elsewhere.',
    '{target} stuck their neck out with that claim. The office keeps them alive.',
    'Get {target} into the vest before the robots do the arithmetic.',
    'After that announcement, it is the sash or a box for {target}.',
    '{target} is no use to us dead. Sash, please.',
  ],
  'vouched-for': [
    '{other} vouches for {target}, so the double vote is safest there.',
    'I want the double vote in trusted hands, and {other} speaks for {target}.',
  ],
};

export const SECONDS: Lines = [
  'I was about to say the same. {target}.',
  'It has all been said, and {target} has not answered it.',
  'That is good enough for me. Sorry, {target}.',
  'I looked for a hole in the case on {target}, and I am still looking.',
  'Oh, {target}. And I lent you my ladder.',
  'This is going a little fast for my taste, but yes: {target}.',
  'I hope that we are right about {target}. I have been this sure before.',
  'Put me down for {target} as well.',
];
export const OFFICE_CHANGES: Lines = [
  'My candidate is going nowhere, so {target} can have my support.',
  'I can count. {target} to lead, then.',
  'On second thought, the sash would look better on {target}.',
  'I have always said that {target} was a born leader. Since just now.',
];

export const CHANGES: Lines = [
  'I have changed my mind.',
  'I have thought again.',
  'Enough about {other}.',
  'I am moving off {other}.',
  'You can breathe again, {other}.',
  'Scratch that.',
];
export const RETREATS: Lines = [
  'Losing a power role would cost us too much, so I am off {other}.',
  'After that claim, {other} can wait: a lie will come out soon enough.',
  'I will give {other} the benefit of the doubt on that claim.',
  'Better to leave {other} alive and see whether the claim holds.',
  'Ah. My apologies, {other}.',
  'You might have said so sooner, {other}.',
  'Very convenient, {other}. But I dare not risk it.',
  'Stand down, everybody: {other} may be useful.',
  'I will check that story later, {other}.',
  'Well, that spoils a perfectly good wagon on {other}.',
];
export const SECOND_GUESSES: Lines = [
  '{target} is my next guess.',
  'That leaves {target}, for want of better.',
  'Let us hear from {target} instead.',
  'I will try {target}.',
];

export const CLAIMS: Lines = ['I am {role}.', 'Cards on the table: I am {role}.', 'Time to speak up. I am {role}.'];
export const CORNERED: Lines = [
  'Stop before you do something we all regret. I am {role}.',
  'I hoped to keep this quiet, but the votes leave me no choice. I am {role}.',
];
export const COUNTERCLAIMS: Lines = [
  'That role is taken, {other}. I am {role}.',
  'Nice try, {other}, but I am {role}.',
];
export const AFTER_CLAIM: Record<Trade, Lines> = {
  investigator: ['This paints a target on me, so I could use protection.', 'Anyone who disputes it should speak now.'],
  protector: ['Lose me and nobody stops the next attack.', 'Anyone who disputes it should speak now.'],
  watcher: ['I see who comes and goes, though never what they do.', 'Anyone who disputes it should speak now.'],
  gunman: ['Keep your powers off me: I shoot friends as well.', 'Votes are safe, but any other visit sets me off.'],
  partner: ['We have known each other since the deal.', 'A false one would be called out by the real crew.'],
};
export const VERDICTS: Lines = [
  'What I know: {target} is {verdict}.',
  'For the record, {target} is {verdict}.',
  'Write this down: {target} is {verdict}.',
  'I checked, and {target} is {verdict}.',
];
export const SIGHTINGS: Lines = ['I saw {target} visit {other}.', 'From my hiding place I saw {target} visit {other}.'];
export const BLUFFS: Lines = ['Anyone may post this, so let the robots wonder.', 'True or not, the robots must guess.'];

export const REPLIES = {
  defence: [
    'You have the wrong one, {other}. Judge me by my votes.',
    'What is the case, {other}? A vote with a reason persuades people; one without only makes them wonder about you.',
    'Noted, {other}. When my role is shown, people will look at who pushed this.',
  ],
  named: [
    'I hear you, {other}. My eye is on {target} for now.',
    'Since you bring me up, {other}: my best guess today would be {target}.',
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

export const LAST_WORDS: Lines = [
  'So that is that. Look hard at who joined my wagon late, and why.',
  'No hard feelings. Read the final count again tomorrow, with my role in mind.',
  'I leave you my voting record. It is the only honest thing anyone leaves here.',
  'I had so much more to be wrong about. Somebody water my plants.',
  'Well, I hope that you are all very pleased. I shall be haunting in order of who voted first.',
];

export const PLOTS: Partial<Record<Why, Lines>> & { hunch: Lines } = {
  hunch: [
    'I say {target}. Nothing links them to us, so the body tells no tales.',
    '{target} for me. Nobody is likely to be guarding them.',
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
  'We can rule each other out, which is more than most can. I am trying {target}.',
];
