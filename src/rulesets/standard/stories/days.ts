import type { Deck } from '../../../engine/stories.ts';

export const eliminations: Deck = {
  id: 'elimination',
  themedBy: 'eliminations',
  cards: [
    '{victim} rose on a point of order, and was told that it could be raised next time.',
    'The motion was proposed, seconded and carried. So, shortly afterward, was {victim}.',
    '{victim} had brought a cake to the meeting. It was agreed that this should not count either way, and it was eaten on the walk back.',
    'The hands went up slowly, in mittens. {victim} recognized every pair, having knitted several.',
    '{victim} asked for the figures to be checked. The treasurer checked them, and found one more.',
    'It was put to {victim} that the pass might be open after all, and that somebody ought to go and see. The whole village came as far as the last gate, to make sure.',
    '{victim} spoke for forty minutes, and when it was over even the waverers had made up their minds.',
    'The chairman thanked {victim} for many years of service to the parish, and there was a short presentation. Then they all went outside.',
    '{victim} had stepped out to see to the urn, and came back to find the room very quiet and everybody wearing their coats.',
    'There is an old custom in the valley involving the quarry. It had been thought to have died out. {victim} was surprised how many people knew the words.',
    '{victim} said that they would all be sorry. The meeting accepted that this was quite possible, and moved to a vote.',
    'The count was chalked on the back of the darts board. {victim} looked at it for some time, and said that it was the best score they had ever had.',
    '{victim} tried the side door, the kitchen hatch and the window of the cloakroom. The hall committee has always been proud of its draught-proofing.',
    'Nobody liked to be the one to say it, so it was written down and passed along the row. {victim} passed it on too, and it had to be sent back.',
    '{victim} was asked whether there was anything to add, and said only that the bins go out on Thursday.',
    'The band had come to rehearse, and could not be put off. {victim} went up the hill to a selection from the operettas.',
    '{victim} produced a character reference from the late vicar. It was felt to be in rather fresh ink.',
    'They had meant to be finished by lunch, but {victim} kept being reasonable. It was nearly dark before the meeting got past that.',
    '{victim} stacked their own chair. People who were there still talk about it.',
    'The schoolmistress said that she had always had her doubts about {victim}, ever since the business with the paste. That seemed to settle it.',
    '{victim} offered to resign from every committee. The offer was noted, and it was explained that this would follow in any case.',
    'The ice on the tarn is said to be safe as far as the red post. {victim} was asked to take the post a little farther out.',
    '{victim} looked along the rows for one friendly face, and found several. They had their hands up too.',
    'It was all done properly, with a quorum. {victim} had drafted the standing orders, and could find nothing wrong.',
  ],
  codas: [
    'The meeting closed at ten past six.',
    'Nobody walked home alone, or together.',
    'The urn had gone cold.',
    'A vote of thanks was not proposed.',
    'Somebody stayed behind to put out the lights.',
    'It had begun to snow again.',
    'The minutes were approved as a true record.',
  ],
};

export const reprieves: Deck = {
  id: 'reprieve',
  cards: [
    'The meeting spent the day on the wording of the question, and did not reach the answer.',
    'Names were mentioned, but the people they belonged to were sitting right there.',
    'It was resolved to set up a working party. Nobody would work with anybody.',
    'The hall was booked for badminton at six, and the badminton people would not wait.',
    'Feelings ran high until the tea came in, and could not be got up again afterward.',
    'The chairman asked if the meeting was ready to act. The meeting looked at its boots.',
    'A great deal was said on all sides, and the secretary has run out of ink.',
    'Somebody remarked that it would be a terrible thing to get wrong, and that spoiled it for everyone.',
    'The stove smoked so badly that nobody could see whom they were accusing.',
    'It was agreed that something must be done, and the meeting rose feeling that it had been.',
  ],
  codas: [
    'The matter stands over.',
    'Everybody went home by a different way.',
    'The light was already going.',
    'At least one person was seen to smile.',
    'The ironmonger has sold out of bolts.',
    'The same chairs will be wanted tomorrow.',
    'It is a long time until morning.',
  ],
};

/** For any death in the middle of a phase, and for those who go with a player who is voted out. */
export const suddenDeaths: Deck = {
  id: 'sudden-death',
  themedBy: 'deaths',
  cards: [
    '{victim} had just said "And another thing", and the meeting is still waiting to hear what.',
    'There was a noise like a hymn book being dropped. It was not a hymn book. It was {victim}.',
    '{victim} was passing the biscuits, and the biscuits got there.',
    'It was thought at first that {victim} had nodded off, as who has not.',
    '{victim} stood up, looked as if about to move an amendment, and lay down between the rows.',
    'The cup that {victim} was holding rolled the whole length of the hall, and everybody watched it go.',
    '{victim} went to open a window, and the draught was remarked on for some time before anybody turned round.',
    'The secretary, going round with the attendance sheet, has had to put {victim} down for part of the day only.',
    '{victim} said that it was getting rather dark in here. It was not.',
    'Somebody asked {victim} to move along one, and then asked again, and then called for the nurse.',
  ],
  codas: [
    'Everybody was looking the other way.',
    'The chairman called for order.',
    'A coat was found to put over them.',
    'The front row has moved back.',
    'Business was resumed after a short interval.',
    'Nobody would admit to being surprised.',
    'The caretaker has gone for his bucket.',
  ],
};

/** The Vengeful's victim and any Traitor who follows are told alike. */
export const revenges: Deck = {
  id: 'revenge',
  themedBy: 'deaths',
  cards: [
    'Everybody had thought that it was over, and {victim} was already looking for a scarf.',
    'The lamps were being lit when {victim} was found to be taking no further interest.',
    '{victim} had got as far as the porch, and had just said that it was a relief to have that settled.',
    'There turned out to be one more item, and it was {victim}.',
    '{victim} stayed to help with the chairs. It is the sort of thing that never pays.',
    'The sun went behind the ridge, and when eyes had got used to it, there was {victim} on the path.',
  ],
  codas: [
    'It has been a long day.',
    'Some people do not take a decision well.',
    'The sexton has been told to make it wider.',
    'An addendum has been pinned to the minutes.',
    'Nobody stayed for tea.',
  ],
};

export const mercies: Deck = {
  id: 'mercy',
  cards: [
    'The whole hall sat very still until the light had gone.',
    'A long look was taken at each face in turn, and that was all.',
    'People stood behind one another, as far as that can be done by everybody at once.',
    'There was a last word to be had, and it was not taken.',
  ],
  codas: [
    'Then somebody coughed, and it was evening.',
    'It was felt to be handsome, in the circumstances.',
    'Nothing happened, for a long time.',
    'The meeting crept home.',
    'It is not known why.',
  ],
};
