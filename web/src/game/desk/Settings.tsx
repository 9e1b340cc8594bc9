import { type ReactElement, useState } from 'react';
import type { Hosting } from '../../../../src/protocol/api/games.ts';
import type { SetupDraft } from '../../../../src/protocol/setup.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { HostingFields } from '../../hosting/HostingFields.tsx';
import { SetupEditor } from '../../tools/setup/SetupEditor.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Form } from '../../ui/Form.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { useDesk } from './DeskButton.tsx';

export function Settings(): ReactElement {
  const { game } = useGame();
  // Only what was changed is sent, so that a co-host's edit of something else is not undone.
  const [hosting, setHosting] = useState<Partial<Hosting>>({});
  const [setup, setSetup] = useState<SetupDraft>();
  const desk = useDesk(() => toast('Saved.'));
  const undealt = game.summary.stage === 'sign-ups';

  function change(edited: Hosting): void {
    setHosting(
      Object.fromEntries(
        Object.entries(edited).filter(([name, value]) => value !== game.hosting[name as keyof Hosting]),
      ),
    );
  }

  function onSuccess(): void {
    setHosting({});
    setSetup(undefined);
  }

  return (
    <Fold
      title="Settings"
      hint={undealt ? 'Title, sign-ups, deadlines and the rules' : 'Title, deadlines, prods and spoilers'}
    >
      <Form
        action={desk}
        submit="Save the settings"
        onSubmit={() => desk.mutate({ action: 'edit', hosting, setup }, { onSuccess })}
      >
        <HostingFields
          value={{ ...game.hosting, ...hosting }}
          onChange={change}
          sighted={game.you?.host === 'sighted'}
          stage={game.summary.stage}
          venue={venueOf(game.summary)}
        />
        {undealt && <SetupEditor rulebook={game.rulebook} value={setup ?? game.setup} onChange={setSetup} />}
      </Form>
    </Fold>
  );
}
