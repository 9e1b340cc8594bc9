import { type ReactNode, useState } from 'react';
import { useAction } from '../../api/queries.ts';
import { Card } from '../../ui/Card.tsx';
import { Switch } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { useGame } from '../context.ts';

export function GraveyardGate(): ReactNode {
  const { game, address, unseal } = useGame();
  const { you, hosting, hand } = game;
  const [spoiled, setSpoiled] = useState(false);
  const enter = useAction('POST /games/:game/graveyard', {
    refreshes: ['GET /games/:game'],
    onSuccess: () => unseal('graveyard'),
  });
  if (you?.inGraveyard && (you.spoiled || !hosting.allowSpoilers)) return null;
  return (
    <Card title="The graveyard" level={3}>
      <Form
        action={enter}
        submit="Enter the graveyard"
        onSubmit={() => enter.mutate({ params: address.params, body: { spoiled } })}
      >
        <p>
          The dead talk there among themselves.
          {hand?.voice !== 'silent' && ' Once you enter, you give up your last words and your haunting.'}
        </p>
        {hosting.allowSpoilers && (
          <Switch
            label="Show me everything"
            hint="Every role, order and room. You can then never return to this game."
            checked={spoiled}
            onChange={setSpoiled}
          />
        )}
      </Form>
    </Card>
  );
}
