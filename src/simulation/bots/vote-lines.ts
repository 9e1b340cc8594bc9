import type { Lines } from './lines.ts';
import type { Why } from './types.ts';

// The reasons that bots give for their votes.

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
    'Somebody has to go first. {target}, convince me.',
    'I keep rereading the list of names, and I keep stopping at {target}.',
    'No case yet, but I learn more from a vote than from waiting. {target}.',
    '{target} has been agreeable about everything, and that is what bothers me.',
    'If I had to bet my supper, it would be on {target}.',
    'Let me try {target}, and see who gets nervous.',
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
    'I can live with {target}. Or rather, without.',
    '{target} was my second choice, and my first has no takers.',
    'We only get one of these, so let it be {target} rather than nobody.',
    'The votes are gathering on {target}, and I see no reason to stand in the way.',
    'I will go along with {target}, though I would like to hear from them first.',
    'Better one target than five. {target}.',
    'I have been persuaded, or at any rate outnumbered. {target}.',
    'Room for one more on {target}?',
    'I hate to follow a crowd, but this one is going my way. Sorry, {target}.',
    '{target}, if you have a good reason to live, now is the time.',
    'Fine, {target}. But I want it noted that I sighed.',
  ],
  survival: [
    'I know my own role and I do not know theirs, so better {target} than me.',
    'Yes, this is self-defence. I have grown attached to me. Sorry, {target}.',
    'You are about to waste a vote on me. May I interest you in {target}?',
    'I would rather argue this alive, so my vote goes to {target}.',
    'Look at who piled on me so quickly. Meanwhile, {target}.',
    'It seems to be me or {target}, and I have a preference.',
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
    'The clue is all we have, and it fits {target}.',
    'It may be a false trail, but it leads to {target}.',
    'Who {trait}? {target}, for one.',
  ],
  'voted-for-innocent': [
    '{target} voted against {other}, who turned out to be one of ours.',
    'I went back over the counts. {target} pushed {other}, and we know how that looks now.',
    'The {foes} like to see an innocent go, and {target} helped to see off {other}.',
    'We lost {other} for nothing, and {target} had a hand in it.',
    'Somebody wanted {other} out for the wrong reasons. I start with {target}.',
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
    'If {other} is honest we get one of them, and if not we catch a liar. {target}.',
    '{other} took a risk to tell us about {target}. I shall not waste it.',
    'At last, something to go on. {target}.',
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
  'seen-at-a-death': [
    '{target} went to see {other}, who did not live to tell us why.',
    'A visit to {other}, and then a body. Explain that, {target}.',
    'It could be chance that {target} called on {other} just then. I do not believe in it.',
    'The last to see {other} alive was {target}.',
  ],
  'contested-claim': [
    '{target} and {other} cannot both have that role. Even odds are the best we have had.',
    'Two claims, one role. I believe {other}, and a mistake would at least expose them.',
    'A disputed claim is a gift: one of {target} and {other} has to be lying.',
    'I see no room in this game for both {target} and {other}.',
    'What a popular job. {other} tells it better, so I am going with {target}.',
    'One of you is a fine actor, and I think that it is you, {target}.',
  ],
  'false-claim': [
    'I do not believe the claim from {target}. It does not square with what I know.',
    'The role that {target} named cannot be theirs, and our side has no need to lie.',
    'That story from {target} does not add up.',
  ],
  'false-result': [
    '{target} was wrong about {other}, and a real result would have been right.',
    'The report on {other} was false, so {target} made it up.',
    'One false result sinks a claim, and {target} gave us one on {other}.',
  ],
};

/** In place of those, where the other player in the matter is the speaker. */
export const AGAINST_IN_PERSON: Partial<Record<Why, Lines>> = {
  seen: ['{target} paid me a visit, and I would like to know why.', 'What did you want with me, {target}?'],
  'contested-claim': [
    '{target} has claimed my role, so I know exactly what they are.',
    'It is my word against that of {target}, and I know which is true.',
  ],
  'false-result': [
    '{target} is lying about me, and nobody on our side would.',
    'I know my own role, so that result from {target} is made up.',
  ],
};

/** After a vote that leaves its target one short of a majority. */
export const ONE_SHORT: Lines = [
  'One more vote ends the day, so if you have anything to add, {target}, add it now.',
  'Careful, all: the next vote on {target} is the last of the day.',
  'That leaves {target} one vote from the door.',
  'Whoever votes for {target} next ends the day.',
];
export const ON_ONESELF: Lines = ['Since you all insist, I will save you the trouble.', 'Go on, then. I dare you.'];

export const FOR_OFFICE: Partial<Record<Why, Lines>> & { hunch: Lines } = {
  hunch: [
    'For the top job, {target} will do until we know more.',
    'A tie seats nobody, so let us settle on {target} to lead.',
    'I have nothing against {target}, which here counts as praise.',
    'The Leader votes double, and {target} seems level-headed.',
    'I could take orders from {target}. Not many, but some.',
    'Let {target} have a turn at the top.',
    '{target} has done nothing to alarm me yet, so they get my backing.',
    'The Leader is safe from robots for a round, and I would miss {target}.',
    'A steady hand is wanted, and {target} has two.',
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
  'No need to repeat the reasons. {target}.',
  'I came to the same name by myself: {target}.',
  'I wish that I had a better idea than {target}, but I have not.',
  'Agreed on {target}, for the reasons given.',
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
  '{other} can keep for another day.',
  'I may have been hasty about {other}.',
  'My vote is doing no good on {other}.',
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
  'Well, that spoils a perfectly good case against {other}.',
];
export const SECOND_GUESSES: Lines = [
  '{target} is my next guess.',
  'That leaves {target}, for want of better.',
  'Let us hear from {target} instead.',
  'I will try {target}.',
];
