import type { Deck } from '../../../engine/stories.ts';

export const failedHits: Deck = {
  id: 'failed-hit',
  cards: [
    'A black sedan slowed outside a certain house at two, and a window rolled down. Then a shape stood up on the porch, and went on standing up for some time. The window rolled shut again.',
    'Somebody climbed four flights of fire escape last night with a knife in their teeth. They came down a good deal faster, and did not use the stairs.',
    'There are six slugs in a door on Alder Street, in a group that you could cover with a saucer. It is lovely shooting. The tenant had been moved to the cellar an hour before.',
    'A box of chocolates arrived for someone, from an admirer. A large hand took it at the door. The geraniums that it was emptied into have since died.',
    'The piano left the fifth-floor window right on time. But somebody had just been pulled back by the collar, and the only thing killed was a B flat.',
    'The figure in the bed took three thrusts without a murmur, being a bolster. The figure behind the door then cleared its throat.',
    "A parcel was found ticking under a parked car at midnight, and was carried at arm's length to the end of the pier. The mackerel are free this morning to anyone with a bucket.",
    'Somebody walked home through the fog with a killer ten steps behind. The killer had just closed it to three, and then heard a third pair of shoes, size fourteen, keeping time.',
    'A length of piano wire was found in the alley behind the laundry, tied in a bow. Witnesses heard a short discussion and somebody leaving through a fence.',
    'A drink was sent over from the far end of the bar, compliments of a friend. An elbow knocked it off the counter, clumsily, from six feet away. It is still eating through the floor.',
  ],
  codas: [
    'Somebody is eating breakfast right now with no idea.',
    'The undertaker has sent the hearse back to the garage.',
    'There will be hard words in a back room today.',
    'Whoever it was meant for slept through the whole thing.',
    'Nobody has come forward to be thanked.',
    'Luck had nothing to do with it.',
    'They will try again. They always do.',
  ],
};

export const quietNights: Deck = {
  id: 'quiet-night',
  cards: [
    'The town lay awake listening for a shot, and heard the drip of every faucet it owned.',
    'The night editor kept the front page open until four. In the end he had to lead with the flower show.',
    'A car idled on Union Street for an hour with its lights off. Voices were raised inside. Then it drove away.',
    'The morgue attendant finished his crossword, for the first time since he took the job.',
    'The fog came in, had a look at everything, and went out again empty-handed.',
    "A scream at three o'clock brought the whole block to its windows. It was a cat, and the cat is fine.",
    'At dawn the doors opened one by one, and the town counted itself, and got the same number as before.',
    'The river was dragged this morning out of habit. It gave up a boot and a bedspring.',
    'The telephone at the precinct did not ring all night. Twice the sergeant picked it up to see if it was working.',
    'The milk went out, and the milk was taken in, from every last doorstep.',
  ],
  codas: [
    'Nobody trusts it.',
    'It is the kind of quiet that is saving up for something.',
    'Even killers have to do their laundry.',
    'People almost seem disappointed.',
    'The coffee tasted no better for it.',
    'Make of that what you like.',
    'There is always tonight.',
  ],
};

export const guiltyReports: readonly string[] = [
  'No job, no inheritance, and eleven silk suits. You close the file.',
  'The violin case in the hall closet has never held a violin.',
  'You follow the car to a warehouse, and the doorman says, "Evening, boss."',
  'The ledger under the floorboards has a column for funerals, paid in advance.',
  'Three witnesses go deaf the moment you say the name.',
];

export const cleanReports: readonly string[] = [
  'Six hours in a parked car, and all you have is an overdue library book.',
  'You go through the trash twice. It is the trash of a dull and blameless life.',
  'The mysterious Tuesday appointments turn out to be tango lessons.',
  'The bank book shows four dollars. Nobody crooked is that broke.',
  'Your best informer has never heard the name, and looks hurt to be asked.',
];
