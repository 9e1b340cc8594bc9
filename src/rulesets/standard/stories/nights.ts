import type { Deck } from '../../../engine/stories.ts';

/** For any death by night. None may suggest a killer, a weapon or a motive, since the cause is a secret. */
export const nightDeaths: Deck = {
  id: 'night-death',
  themedBy: 'deaths',
  cards: [
    "{victim}'s curtains were still drawn at ten, which had never been known. By eleven a deputation had gone round with a ladder. It came back without its hats.",
    'The postman had a parcel for {victim}, and knocked, and tried the back. He has marked it Gone Away, which he feels is as far as the regulations allow.',
    '{victim} was found in the bus shelter, sitting up, under the timetable. It was some time before anybody thought that odd, the service being what it is.',
    "There is a pan of porridge on {victim}'s stove, put to soak last night, and one bowl laid. The neighbors have turned off the gas and taken in the cat.",
    'The children built a snowman on the green before school, and were puzzled to find that somebody had already started it. It was {victim}.',
    '{victim} was down to do the church flowers this week, and will now be receiving them.',
    "The light in {victim}'s kitchen burned all night, and people who saw it thought, what a waste. They are sorry now that this is what they thought.",
    'A bicycle was leaning on the stile at dawn with its lamp still going. {victim} was on the other side, and had got no farther.',
    '{victim} did not come in for the paper. The shopkeeper gave it until nine, and then crossed the name out of his book with a ruler, and went to tell the vicar.',
    'The mill wheel stopped at some time before five. The miller went down to see what was in it, and has since been given brandy. It was {victim}.',
    "{victim}'s hens were not let out this morning. They had a good deal to say about it, and that is how the alarm was raised.",
    'The library wishes it known that {victim} had three books out. It will not be pressing the matter of the fine.',
    '{victim} had wound the clock, put out the bottles and got as far as the fourth stair. The clock is good for another six days.',
    'The bell ringers arrived for practice and found {victim} in the porch, quite cold. As they were there anyway, they rang.',
    "There was frost on the inside of {victim}'s windows, and no smoke from the chimney. In a valley like this one, that is as good as a telegram.",
    "{victim}'s chair at the inn has a cushion that nobody else may use. This morning the landlord picked it up, looked at it, and put it in the cupboard.",
    'The ice on the pond bore all night, and {victim} was lying in the middle of it, looking at the sky. It took four planks and most of the morning.',
    '{victim} left a crossword on the arm of the chair with one clue to go. Several of those who came to carry the body out could see what it was, and did not like to.',
    'The allotment society regrets to announce that a plot has become vacant. {victim} was found on it, between the leeks and the water butt.',
    'The telephone box by the green was steamed up all night, and then, toward morning, it cleared. {victim} had the right change in one hand.',
    "{victim}'s washing was still on the line at sunrise, frozen stiff, with its arms out. It was not the only thing at that address in such a state.",
    'The milk lorry could not get up Church Lane because of something in the road. The driver sounded his horn twice at {victim}, and cannot forgive himself.',
    '{victim} was to have proposed a motion today, and had been heard rehearsing it. It has been taken off the agenda. Nobody knows what it was.',
    'The sexton has been complaining that the ground is like iron and that he hopes people will be considerate. {victim} has not been.',
  ],
  codas: [
    'The flag on the hall has been lowered, as far as the ice allows.',
    'Nobody heard a thing.',
    'Tea has been made.',
    'It has been entered in the minutes.',
    'Fresh snow has covered whatever there was to see.',
    'There will be one chair fewer to put out.',
    'Everybody says that they were at home.',
  ],
};

/** A save, a block and an idle night all read the same. */
export const quietNights: Deck = {
  id: 'quiet-night',
  cards: [
    'Smoke went up from every chimney this morning. People stood at their gates and counted it.',
    'The register was called in the hall, and called again, because nobody could believe it.',
    'A gate banged all night at the top of the lane, and a whole valley lay awake deciding that it was a gate.',
    'The sexton had dug one in advance, to be ahead. He has put a board over it.',
    'It snowed until three, and then it stopped. That is the whole of the news.',
    'Every bottle of milk was taken in. The milkman went round a second time to look.',
    'The vicar slept in his clothes, with his boots by the bed, and was not sent for.',
    'The owl in the churchyard had the night to itself, and made the most of it.',
    'The post office had a black border ready for the notice board. It has been used for the whist drive.',
    'Morning came, and found everybody where it had left them.',
  ],
  codas: [
    'Nobody feels any better for it.',
    'There are several theories.',
    'People are being very polite to one another.',
    'The meeting will begin at the usual time.',
    'It is not expected to last.',
    'Breakfast was eaten facing the door.',
    'The secretary has ruled a line under the date.',
  ],
};
