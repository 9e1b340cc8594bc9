import type { Deck } from '../../../engine/stories.ts';

export const openings: Deck = {
  id: 'opening',
  themedBy: 'opening',
  cards: [
    'It used to be the kind of town where nobody locked a door. Then some people came who did not need them unlocked. They look like you and they talk like you, and one of them has probably asked after your mother. I just keep the records. I have ordered a bigger book.',
    'The last honest judge left on the noon train, and took the law with him as hand luggage. What remains is one rope, one town square, and a show of hands. Some of those hands are not clean. Take a good look at your neighbors, while you have the full set.',
    'It has rained for nine days, and things are starting to come up out of the drains. The word is that the Family has moved in, and that it is not hiring. Nobody knows their faces. Everybody has seen them. That is the trouble with a small town.',
    'A card came this morning for every house on the street, black-edged, with the date left blank. No stamp: it was delivered by someone who lives here. So put on the coffee and pull down the shade. From now on, whatever you say will be used against you.',
  ],
};

type Ending = { title: string; deck: Deck };

const victories: Record<string, Ending> = {
  town: {
    title: 'The town sleeps',
    deck: {
      id: 'ending',
      cards: [
        'That was the last of them. It took a day or two for anyone to believe it, and then a window went up, and somebody put a pie on the sill. The town has a fine new row in its cemetery and some things that it will not be discussing. But the nights are only dark now. I am closing the book.',
        'The back room is for rent. The landlord found a deck of cards in it, some ashtrays, and a list of names with lines through the top few. Yours was on it. Buy a drink for those who cannot be here, and do not ask too closely which of them you put there yourself.',
        'The rain stopped around four. People came out and stood in the street in their slippers, and nobody looked over a shoulder. It was not justice, exactly. But it was aimed in that direction, and in the end it hit.',
      ],
    },
  },
  mafia: {
    title: 'Under new management',
    deck: {
      id: 'ending',
      cards: [
        'In the morning the honest people looked around for a majority, and found that it had gone the way of the others. There was no more shooting. There was no need. A man came by about the insurance, and everyone agreed that it was very reasonable.',
        "They do not bother with the back room now. They have the big table in the window at Marchetti's, and the mayor brings the wine. You talked to them every day, you know. You told them whom you suspected, and they said that you might be on to something.",
        'The town called one more meeting, and as the hands went up, the last honest souls saw whose hands they were. Somebody laughed, not unkindly, and went to lock the door. I still keep the records. I am told what to put.',
      ],
    },
  },
};

const draw: Ending = {
  title: 'The case goes cold',
  deck: {
    id: 'ending',
    cards: [
      'Nobody shot and nobody hanged, and after a while it got to be a habit. The killers took up bowling. The town took down the rope to dry its sheets. The file is in the basement, under a leak, marked Open.',
      'It ended the way that most things do here: people got tired. They still watch each other over the hedges, and some of them have good reason. But you can live a long time on a truce, if nobody calls it one.',
    ],
  },
};

export function endingFor(winner: string): Ending {
  return victories[winner] ?? draw;
}
