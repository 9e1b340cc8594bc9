import type { Deck } from '../../../engine/stories.ts';

/** Each deck's id is the trait as players see it. Its cards work the trait into the story of any hit, fatal or not. */
export const traitGroups: readonly (readonly Deck[])[] = [
  [
    {
      id: 'smokes cigars',
      cards: [
        'A band from a ten-cent cigar lay in the gutter nearby, not yet wet.',
        'Someone had waited across the street long enough to drop three inches of cigar ash.',
        'Hours later, the air there still smelled of Havana leaf.',
      ],
    },
    {
      id: 'chews peppermints',
      cards: [
        'The sweeper found five peppermint wrappers at the spot, each folded into a tiny square.',
        'A passer-by was jostled by someone hurrying off, and remembers only a gust of peppermint.',
        'Half a peppermint had been ground into the pavement by a turning heel.',
      ],
    },
    {
      id: 'whistles show tunes',
      cards: [
        "A woman upstairs heard someone walk away whistling a number from last year's revue.",
        'The parrot next door has picked up eight bars of a show tune overnight.',
        'The night watchman saw nothing, but has been whistling a Broadway chorus ever since, and cannot think who gave it to him.',
      ],
    },
    {
      id: 'drinks black coffee',
      cards: [
        'A paper cup stood on a ledge with a good view. Coffee, no cream, no sugar.',
        'The all-night diner sold one black coffee to go just beforehand, to a customer who kept their face turned.',
        'A street map was dropped nearby, with the spot marked by a coffee ring.',
      ],
    },
    {
      id: 'does the crossword',
      cards: [
        'A newspaper was left in a doorway opposite, with the crossword done in ink.',
        'On a matchbook nearby someone had tried out three spellings of a seven-letter word for farewell.',
        'A newsboy sold one late paper, to a stranger who kept the puzzle page and dropped the rest.',
      ],
    },
    {
      id: 'flips a coin',
      cards: [
        'A neighbor heard a small ring and a slap, over and over, like someone tossing a coin to pass the time.',
        'A silver dollar, worn smooth by one thumb, had rolled under the railings.',
        'A drunk on the corner saw something bright go up and come down in the shadows, and heard a voice say, "Tails."',
      ],
    },
  ],
  [
    {
      id: 'wears a red scarf',
      cards: [
        'A thread of red wool had caught on a nail at about the height of a throat.',
        'A cabbie saw something red flick round the corner, like the end of a scarf.',
        'A sparrow was seen near the spot this morning, making off with a tuft of red fringe.',
      ],
    },
    {
      id: 'wears kid gloves',
      cards: [
        'There was not a fingerprint anywhere, only the neat smudge of a stitched seam.',
        'A tiny button lay on the ground, of the kind that closes a good glove.',
        'A child at a window saw a pair of pale leather hands, and nothing of who was behind them.',
      ],
    },
    {
      id: 'wears a gray fedora',
      cards: [
        'A gray hatband feather was floating in a puddle close by.',
        'The one witness saw a gray brim pulled low, and has decided that he saw no more than that.',
        'The wind rolled a gray fedora down the block soon after, and someone ran a long way to get it back.',
      ],
    },
    {
      id: 'wears a carnation',
      cards: [
        'Two carnation petals lay on the ground, a long way from any garden.',
        "A florist's pin was found at the spot, with a scrap of green stem still on it.",
        "Somebody had dropped a wilted carnation down the grating, the way you would after a night's work.",
      ],
    },
    {
      id: 'wears spectacles',
      cards: [
        'A witness saw two small circles catch the headlights, and then turn away.',
        'The police turned up a screw no bigger than a crumb. An optician knew it at once.',
        'A square of chamois, the kind for polishing lenses, was left on a windowsill nearby.',
      ],
    },
    {
      id: 'wears two-tone shoes',
      cards: [
        'From a basement window, a janitor watched a pair of black-and-white shoes go by at a run.',
        'There was a scuff on the curb, half black polish and half white.',
        'The shoeshine boy had an early customer with muddy two-tones, and was tipped not to look up.',
      ],
    },
  ],
  [
    {
      id: 'is left-handed',
      cards: [
        'A note of the address was found nearby, the ink smeared the way a left hand drags it.',
        'The detective acted it all out twice, and it only worked when he used his left hand.',
        'The spent matches across the street had been torn from the left side of the book.',
      ],
    },
    {
      id: 'walks with a cane',
      cards: [
        'Beside the footprints ran a row of small round holes.',
        'A blind man on the corner heard someone leave on three legs: step, step, tap.',
        'A brass ferrule, off the end of a walking stick, was wedged in a grate nearby.',
      ],
    },
    {
      id: 'keeps a cat',
      cards: [
        'A few long cat hairs clung to the wall where somebody had leaned.',
        'The sergeant, who cannot go near a cat, sneezed the whole time he was at the scene.',
        'A shopping list was dropped in the getaway. It says: sardines, cream, sardines.',
      ],
    },
    {
      id: 'plays the horses',
      cards: [
        'A torn betting slip lay at the spot. The horse had come in sixth.',
        "Someone had passed the wait by marking tomorrow's runners on a lamppost in pencil.",
        'The mud on the step was a reddish kind that you find only at the racetrack.',
      ],
    },
    {
      id: 'rides a bicycle',
      cards: [
        'One thin tire track led away through the wet, wobbling a little.',
        'A light sleeper heard a bicycle bell just afterward, quickly muffled.',
        'A steel trouser clip was lying in the road, still warm.',
      ],
    },
    {
      id: 'carries a pocket watch',
      cards: [
        'Three links of a gold watch chain glittered in a crack of the sidewalk.',
        'A moment beforehand, somebody in a doorway snapped a watch lid shut.',
        'A tramp asked a figure on that corner for the time, and was given it to the second, from a vest pocket.',
      ],
    },
  ],
];
