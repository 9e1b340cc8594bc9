import type { ReactElement } from 'react';
import type { Side } from '../../../../../src/protocol/rulebook.ts';
import type { Theme } from '../../../../../src/protocol/theme.ts';
import { Switch } from '../../../ui/Field.tsx';
import { ListField } from '../../../ui/ListField.tsx';
import { faultInDeck, readDeck, writeDeck } from './draft.ts';
import { PassageField } from './fields.tsx';

type StoryFieldsProps = { sides: Side[]; theme: Theme; change: (changed: Theme) => void };

const DECKS = { deaths: 'Stories for the killed', eliminations: 'Stories for the voted out' } as const;

export function StoryFields({ sides, theme, change }: StoryFieldsProps): ReactElement {
  const winners = sides.filter(({ kind }) => kind !== 'harmless');
  const endings = [
    ...winners.map(({ id, name }) => [id, `Ending: ${name}`] as const),
    ['draw', 'Ending: a draw'] as const,
  ];
  return (
    <>
      <PassageField
        label="Opening"
        hint="{players} becomes their names. A first line such as “# All aboard” is the title, here and in an ending."
        value={theme.opening}
        onChange={(opening) => change({ opening })}
      />
      {(['deaths', 'eliminations'] as const).map((deck) => (
        <ListField
          key={deck}
          label={DECKS[deck]}
          hint="A blank line between stories, or a line of --- if they have paragraphs. They may hold {victim}, {role} and {side}."
          value={theme[deck] ?? []}
          read={readDeck}
          write={writeDeck}
          faultIn={faultInDeck}
          onChange={(stories) => change({ [deck]: stories })}
        />
      ))}
      {endings.map(([winner, label]) => (
        <PassageField
          key={winner}
          label={label}
          hint={winner === 'draw' ? undefined : '{winners} becomes their names.'}
          value={theme.endings?.[winner]}
          onChange={(text) => change({ endings: { ...theme.endings, [winner]: text } })}
        />
      ))}
      <Switch
        label="Leave out the book’s stories"
        hint="Where you have written none, as for a quiet night, players get only the plain facts."
        checked={theme.onlyOwnStories ?? false}
        onChange={(onlyOwnStories) => change({ onlyOwnStories })}
      />
    </>
  );
}
