import type { ReactElement } from 'react';
import type { Game, Hosting } from '../../../../src/protocol/api/games.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { useTyped } from '../../api/device.ts';
import { HostingFields } from '../../hosting/HostingFields.tsx';
import { capFor, type SetupFile, withCap } from '../../tools/setup/cap.ts';
import { SetupEditor } from '../../tools/setup/SetupEditor.tsx';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Form } from '../../ui/Form.tsx';
import { Callout } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { useDesk } from './DeskButton.tsx';

/** Only what was changed is sent, so that a co-host's edit of something else is not undone. */
type Edits = { since: Start; hosting: Partial<Hosting>; setup?: SetupFile };

/** The game as it was when the editing began. */
type Start = Pick<Game, 'hosting' | 'setup'> & Pick<Game['summary'], 'stage'>;

function startOf({ hosting, setup, summary: { stage } }: Game): Start {
  return { hosting, setup, stage };
}

export function Settings(): ReactElement {
  const { game } = useGame();
  const { stage, players } = game.summary;
  const [edits, setEdits] = useTyped<Edits>(`${game.summary.id}:settings`);

  const { since, hosting, setup }: Edits = edits ?? { since: startOf(game), hosting: {} };
  // The setup is checked against the stage, since a new one deals dealt roles again.
  const shown = {
    ...game,
    hosting: since.hosting,
    setup: since.setup,
    summary: { ...game.summary, stage: since.stage },
  };
  const desk = useDesk(() => {
    setEdits(null);
    toast('Saved.');
  }, shown);
  const value = { ...game.hosting, ...hosting };
  const venue = venueOf(game.summary);
  const setsCap = stage === 'sign-ups' && venue.takesSignUps;
  const hasRules = stage === 'sign-ups' || stage === 'confirming';

  const contents = hasRules ? 'Title, sign-ups, deadlines and the rules' : 'Title, deadlines, prods and spoilers';

  function change(edited: Hosting, editedSetup = setup): void {
    const changed = Object.entries(edited).filter(([name, each]) => each !== game.hosting[name as keyof Hosting]);
    setEdits({ since, hosting: Object.fromEntries(changed), setup: editedSetup });
  }

  function save(): void {
    // Once told of another host's change, this one may save over it.
    const onError = (): void => setEdits({ since: startOf(game), hosting, setup });
    desk.mutate({ action: 'edit', hosting, setup: hasRules ? setup : undefined }, { onError });
  }

  return (
    <Fold title="Settings" hint={edits ? 'Changed, and not saved yet' : contents}>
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
        {edits && (
          <div className="row row-apart">
            <p className="muted small">Not saved yet.</p>
            <Button small onClick={() => setEdits(null)}>
              Discard the changes
            </Button>
          </div>
        )}
        {stage === 'confirming' && setup && (
          <Callout tone="warn">Saving a new setup deals the roles again. Everyone gets a new one.</Callout>
        )}
      </Form>
    </Fold>
  );
}
