import type { Deck } from '../../../engine/stories.ts';

export const openings: Deck = {
  id: 'opening',
  themedBy: 'opening',
  cards: [
    'Good evening! I am Mittens von Meowselsworth III, and these are the worst people we could get on short notice. They have been promised a full pardon if they survive. What they have only just been told, along with you, is that some of them are killer robots. Oh, look at their little faces! Lock the doors, Gerald.',
    'Welcome, welcome! Mittens von Meowselsworth III here, your host, your judge, and the owner of this prison since a card game on Tuesday. The format is simple. Each round our convicts crown a Leader and dispose of a Loser, while the robots hidden among them dispose of whomever they like. It is educational, for tax purposes. Begin!',
    'Is this on? Marvelous. I am Mittens von Meowselsworth III, and I have a confession: there was a mix-up at the depot between a busload of prisoners and a shipment of murder machines, and nobody kept the list. We could have sorted it out with a magnet. Instead we have sold the advertising. Contestants, to your marks!',
    'From the cat who brought you Celebrity Quicksand comes a bold new experiment in trust! I am Mittens von Meowselsworth III. Before me stands a row of desperate criminals, several of whom run on batteries. They will vote, they will scheme, and they will get fewer. Smile for camera two, everyone. For some of you this is the photograph that we will be using.',
  ],
};

type Ending = { title: string; deck: Deck };

const victories: Record<string, Ending> = {
  criminals: {
    title: 'Crime pays',
    deck: {
      id: 'ending',
      cards: [
        'That clank was the last robot, and that is our show! The criminals win! The survivors are hereby pardoned and released into your neighborhood, and the rest will be pardoned by mail. I have been Mittens von Meowselsworth III, and somebody has taken my watch. Good night!',
        'Sweep up the bolts, Gerald, it is over! Millions in research, undone by people who could not even get away with shoplifting. The criminals take the grand prize, and, I see, the podium, and two of the cameras. What a triumph of the human spirit. Count the spoons.',
        'Not a robot left standing! I would like to say that I believed in our criminals all along, but the bet is a matter of record. They have learned so much here about teamwork, and I shudder to think what they will do with it. Roll the credits!',
      ],
    },
  },
  robots: {
    title: 'Please stand by',
    deck: {
      id: 'ending',
      cards: [
        'And that does it: the robots have the numbers! What a finish! I would like to remind our winners that I have always been a friend to machines, and have slept on a great many of them. They are coming up to the stage now. They do not seem to be stopping. Go to commercial. Go to commer',
        'The robots win! The remaining criminals are asked to form an orderly line and think about how nice they all were to them. We have been renewed for nine seasons by the new head of the network, who is a toaster. I am Mittens von Meowselsworth III, and I am told that I am delighted.',
        'Victory to the robots! They lied, they flattered, they pretended to eat, and you fell for every beep. Their prize is a weekend for two and dominion over the building. To our human viewers: thank you for watching, while you can. Good night!',
      ],
    },
  },
};

const draw: Ending = {
  title: 'Cancelled',
  deck: {
    id: 'ending',
    cards: [
      'Three rounds without a death. Three! I have just had a call from upstairs, and we are being replaced by a program about cakes. Nobody wins. Hand in your jumpsuits, and your charging cables, and do not speak to me in the car park.',
      'Well, you have done it. Criminals and killer robots, living side by side in peace. It is the most revolting thing that I have ever broadcast, and our last viewer has gone to bed. It is a draw. I shall be under the sofa.',
    ],
  },
};

export function endingFor(winner: string): Ending {
  return victories[winner] ?? draw;
}
