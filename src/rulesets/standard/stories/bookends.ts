import type { Deck } from '../../../engine/stories.ts';

export const openings: Deck = {
  id: 'opening',
  themedBy: 'opening',
  cards: [
    'The snow came early and closed the pass, and it will not open before spring. There is flour enough, and firewood. The parish council wishes to add that not everybody in the valley is what they seem, and that the bring-and-buy sale will go ahead as planned.',
    'The bridge went out on Sunday, with the constable on the far side of it. He has shouted across that he would not trust anybody, if he were us. As secretary to the parish I have been asked to take the minutes until he can get back.',
    'A notice has appeared on the door of the village hall. It says that some of us will not see the spring, and it is very nicely lettered. Nobody saw who put it up. A meeting has been called, and will sit daily until the matter is settled.',
    'The last bus has gone, and the company writes that there will not be another. We have all known each other for years. It has been pointed out that this is not the same as knowing each other well. Chairs will be put out in the hall at ten.',
  ],
};

type Ending = { title: string; deck: Deck };

const ending = (title: string, ...cards: string[]): Ending => ({ title, deck: { id: 'ending', cards } });

const victories: Record<string, Ending> = {
  town: ending(
    'The road is open',
    'The plough came over the pass at noon. The driver asked if we had had a quiet winter, and after a pause somebody said that it had had its moments. The chairs have been stacked. I am told that the minutes need not be kept.',
    'That was the last of them. People have begun leaving their doors on the latch again, a little self-consciously. There is to be a plaque, once the wording can be agreed, and nobody is in a hurry to put it to a vote.',
    'The valley slept right through, and woke up surprised. Mistakes were made, and flowers have been sent to the families of the mistakes. The bring-and-buy sale raised eleven pounds.',
  ),
  mafia: ending(
    'A change of committee',
    'At the next meeting a number of people who had always sat apart came in together, and took the front row. There was only one item. It was carried. The rates are going up, and will be collected in person.',
    'They were so helpful, all winter. They brought round soup, and asked whom we suspected. When the road opened a long black car came up it, and they all went out to shake hands.',
    'The honest members counted themselves, and then went quietly home. The hall has new locks. I have been kept on as secretary, and am pleased to record that nothing has ever happened here.',
  ),
  werewolf: ending(
    'A full moon',
    'The meeting ran late, and somebody drew the curtains back to see if it was clearing. It was a beautiful night. About half of the hall stood up, and went on standing up, and the minutes end there.',
    'When the road opened, the valley was found in excellent order, apart from the doors. The remaining residents look very well. They are advertising for a schoolteacher, a postman and any number of summer visitors.',
  ),
  'serial-killer': ending(
    'One resident remains',
    'It is always the quiet ones, people used to say, and then there were fewer people and it got quieter. One chimney is smoking in the valley this morning. Whoever lives there has been round and fed all the cats.',
    'The last meeting was short. The chair was taken, the apologies were read, and there were a great many apologies. Any other business was dealt with on the way out.',
  ),
};

const draw = ending(
  'The meeting is adjourned',
  'When the road opened there was nobody waiting at the end of it with anything to report. The hall is swept and the chairs are stacked. The question has been left on the table, where it is gathering dust.',
  'Spring came, and the matter had not been settled, and it began to seem unlikely that it would be. The minutes have been put in the vestry, under the hymn books. Nobody has asked to see them.',
);

export function endingFor(winner: string): Ending {
  return victories[winner] ?? draw;
}
