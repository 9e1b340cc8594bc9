import type { Deck } from '../../../engine/stories.ts';

export const welcomes: Deck = {
  id: 'welcome',
  cards: [
    'Good evening, and welcome to episode {round} of the only show that the Geneva people have a special phone for!',
    'Lights! Music! Me! It is episode {round}, darlings, and I have been awake for nearly twenty minutes.',
    'Episode {round} is brought to you by Tuna Royale. Tuna Royale: you cannot prove what is in it.',
    'Welcome back! For those just joining us at episode {round}: they are criminals, some are robots, and I am magnificent.',
    'This is episode {round}, filmed before a live studio audience, which is more than I can promise for the cast.',
    'Hello, hello, hello! Our lawyers have reviewed episode {round} and have all resigned, so we can begin.',
    'Settle down, my little ratings points. Episode {round} contains flashing lights, strong language, and consequences.',
    'We have had thousands of letters about the show, and I have sat on every one. On with episode {round}!',
    'Live from Cell Block C, it is episode {round}! Put the children to bed, or at least where they can see.',
    'A critic has called this program the end of civilization. Five stars, I assume. Here is episode {round}!',
    'Episode {round}, everyone! I was promised a sunbeam in my dressing room, and there was no sunbeam, so I am in a mood.',
    'Do not touch that dial! We have electrified it. Welcome to episode {round}.',
    'They said that we would never get to episode {round}. They said it in court. And yet here we are!',
    'Good evening to our viewers at home, and to the one inspector who is still locked in the prop room. This is episode {round}.',
    'It is time for episode {round}! I would like to dedicate it to the little people, without whom I would have to open my own tins.',
    'Ladies, gentlemen and appliances: episode {round}!',
  ],
};

/** None of these may hint at a cause: a shot, a stalk and the robot vote all draw from this deck. */
export const casualties: Deck = {
  id: 'casualty',
  cards: [
    'In other news, {victim} did not come down to breakfast, and on inspection had an excellent excuse.',
    'Camera six went dark for four seconds last night, and when it came back, {victim} had become scenery.',
    'I regret to announce that {victim} has been found in the laundry. And the kitchen.',
    "Housekeeping reports that {victim}'s cell is now available, and will be lovely once it has been repainted.",
    'You may notice that {victim} is being played tonight by a chalk outline. I think that it brings a new stillness to the role.',
    'We have also lost {victim}. Not mislaid, you understand. We know exactly where the body is, people keep tripping on it.',
    '{victim} passed away overnight of natural causes, it being only natural, in here.',
    'A moment of silence for {victim}, discovered this morning behind the prize curtain. That is plenty, airtime is expensive.',
    'Somebody has left {victim} on my doormat. I do understand the gesture, and I am touched, but there is a form.',
    'At roll call, {victim} was marked present, and then, after a closer look, past.',
    '{victim} has completed a life sentence! Well ahead of schedule, too.',
    'Our medic has examined {victim} and recommends rest. Quite a lot of it, in a box.',
    "The night's footage of {victim} is the most thrilling thing that we have ever shot, and the intern has taped over it. You will have to make do with the shoes.",
    'Would the owner of a {victim} please come to the loading dock? It is blocking a fire exit.',
    'Sad news for the {victim} fan club: all merchandise is now half price.',
    'There was a bump in the night, and I am sorry to say that it was {victim}.',
    'We had booked {victim} for an exclusive interview this morning. It went ahead, but I had to do both voices.',
    '{victim} has finally got over the wall, in the spiritual sense.',
    'The good news is that there is an extra pudding at dinner. The bad news concerns {victim}.',
    '{victim}\'s microphone picked up the words "Oh, it\'s you," and since then has been giving us beautifully clean silence.',
    'I thought that {victim} was napping in the yard, and I was admiring the technique. It has now been nine hours, and there is a crow.',
    "Under clause twelve, {victim}'s contract ended automatically at 3:14 this morning, along with {victim}.",
    'Viewers have been calling in to ask whether {victim} is all right. What a kind thought! No.',
    'We have updated the opening credits, and {victim} now appears in black and white, in slow motion, with a piano.',
  ],
};

export const quietShifts: Deck = {
  id: 'quiet-shift',
  cards: [
    'As for the cell block, everyone who went to bed has got up again.',
    'Overnight, our forty hidden cameras captured eight hours of snoring.',
    'I sent the cleaners in this morning with the big bags, and they came back with a sock.',
    'After lights-out there was some creaking, some whispering, and not one fatality.',
    'Backstage, the coroner has been paid to sit in a folding chair.',
    'I stayed up all night staring at a wall, as is my custom, and nothing happened to anybody.',
    'The morning head count came out right, with every head in its usual place.',
    "We had a lovely tribute montage ready for the night's victim, and nobody has had the manners to be it.",
    'The night passed peacefully. I apologize to anyone who was upset by those scenes.',
    'No bodies in the corridors today. One can see the carpet, and it is hideous.',
    'Our night-vision special has been replaced by a documentary about moss, for lack of incident.',
    'Nobody was murdered in the dark. I checked twice, and walked on all their faces.',
  ],
  codas: [
    'I am as disappointed as you are.',
    'Stay tuned, it cannot last.',
    'This is how shows get moved to Sunday afternoon.',
    'Read into that whatever keeps you watching.',
    'No refunds.',
  ],
};
