import { type ReactElement, useState } from 'react';
import type { Game, Hosting } from '../../../../src/protocol/api/games.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { HostingFields } from '../../hosting/HostingFields.tsx';
import { capFor, type SetupFile, withCap } from '../../tools/setup/cap.ts';
import { SetupEditor } from '../../tools/setup/SetupEditor.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Form } from '../../ui/Form.tsx';
import { Callout } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { useDesk } from './DeskButton.tsx';

/** Only what was changed is sent, so that a co-host's edit of something else is not undone. */
type Edits = { since: Game; hosting: Partial<Hosting>; setup?: SetupFile };

export function Settings(): ReactElement {
  const { game } = useGame();
  const { stage, players } = game.summary;
  const [edits, setEdits] = useState<Edits | null>(null);
  const { since, hosting, setup }: Edits = edits ?? { since: game, hosting: {} };
  const desk = useDesk(() => toast('Saved.'), since);
  const value = { ...game.hosting, ...hosting };
  const venue = venueOf(game.summary);
  const setsCap = stage === 'sign-ups' && venue.takesSignUps;
  const hasRules = stage === 'sign-ups' || stage === 'confirming';

  function change(edited: Hosting, editedSetup = setup): void {
    const changed = Object.entries(edited).filter(([name, each]) => each !== game.hosting[name as keyof Hosting]);
    setEdits({ since, hosting: Object.fromEntries(changed), setup: editedSetup });
  }

  function save(): void {
    // Once told of another host's change, this one may save over it.
    const onError = (): void => setEdits({ since: game, hosting, setup });
    desk.mutate(
      { action: 'edit', hosting, setup: hasRules ? setup : undefined },
      { onSuccess: () => setEdits(null), onError },
    );
  }

  return (
    <Fold
      title="Settings"
      hint={hasRules ? 'Title, sign-ups, deadlines and the rules' : 'Title, deadlines, prods and spoilers'}
    >
      <Form action={desk} submit="Save the settings" onSubmit={save}>
        <HostingFields
          value={value}
          onChange={change}
          sighted={game.you?.host === 'sighted'}
          stage={stage}
          venue={venue}
        />
        {hasRules && (
          <SetupEditor
            rulebook={game.rulebook}
            value={withCap(setup ?? game.desk?.setup ?? game.setup, setsCap ? value.cap : players)}
            size={setsCap ? 'cap' : 'seated'}
            onChange={(edited) => change(setsCap ? { ...value, cap: capFor(edited, value.cap) } : value, edited)}
          />
        )}
        {stage === 'confirming' && setup && (
          <Callout tone="warn">Saving a new setup deals the roles again. Everyone gets a new one.</Callout>
        )}
      </Form>
    </Fold>
  );
}
