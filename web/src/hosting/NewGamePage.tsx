import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { whyNotHost } from '../../../src/protocol/api/standing.ts';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { venueOf } from '../../../src/protocol/venue.ts';
import { MembersOnly } from '../account/MembersOnly.tsx';
import { useAction } from '../api/queries.ts';
import { useRulebooks } from '../api/rulebooks.ts';
import type { SetupFile } from '../tools/setup/cap.ts';
import { capFor, withCap } from '../tools/setup/cap.ts';
import { LinkedSetup } from '../tools/setup/LinkedSetup.tsx';
import { SetupEditor } from '../tools/setup/SetupEditor.tsx';
import { Choices, TextArea, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout, Empty, Loaded } from '../ui/States.tsx';
import { useStored } from '../ui/stored.ts';
import { BookChoice } from './BookChoice.tsx';
import { answersFor, blankDraft, type Draft, kindOf, repairDraft, requestOf, whySighted } from './draft.ts';
import { HostingFields } from './HostingFields.tsx';
import { VoteFields } from './VoteFields.tsx';

type Part = { draft: Draft; change: (changed: Partial<Draft>) => void };

export function NewGamePage(): ReactElement {
  const rulebooks = useRulebooks();
  return (
    <Page
      width="medium"
      kicker="Open a case"
      title="Host a game"
      lead="Pick a rulebook and a title. The organizer deals, counts, keeps time and tells the story."
    >
      <MembersOnly reason="Hosting takes an account: just a name and a password.">
        {(account, { hosts }) =>
          whyNotHost(account, hosts) ? (
            <Empty icon="lock" title="You cannot host here">
              {whyNotHost(account, hosts)}
            </Empty>
          ) : (
            <Loaded query={rulebooks}>{(books) => <NewGameForm rulebooks={books} host={account.id} />}</Loaded>
          )
        }
      </MembersOnly>
    </Page>
  );
}

function NewGameForm({ rulebooks, host }: { rulebooks: Rulebook[]; host: string }): ReactElement | null {
  const navigate = useNavigate();
  const [draft, setDraft] = useStored(`new-game:${host}`, blankDraft, repairDraft);
  const change = (changed: Partial<Draft>): void => setDraft({ ...draft, ...changed });
  const { cap } = draft.hosting;

  function setupFor(rules: string): SetupFile {
    const setup = draft.setups[rules] ?? { rules };
    return draft.relay ? setup : withCap(setup, cap);
  }

  function adopt(setup: SetupFile): void {
    const hosting = draft.relay ? draft.hosting : { ...draft.hosting, cap: capFor(setup, cap) };
    const kept = draft.relay ? setup : withCap(setup, null);
    change({ rules: setup.rules, setups: { ...draft.setups, [setup.rules]: kept }, hosting });
  }

  const create = useAction('POST /games', {
    onSuccess: async ({ id }) => {
      await navigate(`/games/${id}${kindOf(draft) === 'hosted' ? '' : '/desk'}`);
      setDraft(undefined);
    },
  });
  const rulebook = rulebooks.find((book) => book.id === draft.rules) ?? rulebooks[0];
  if (!rulebook) return null;
  const setup = setupFor(rulebook.id);
  const answers = answersFor(draft, setup);
  const reasonForSight = whySighted(setup);

  return (
    <div className="stack" data-rules={rulebook.id}>
      <LinkedSetup current={setupFor} onAdopt={adopt}>
        <Form
          action={create}
          submit="Create the game"
          onSubmit={() => create.mutate({ body: requestOf(draft, setup) })}
        >
          <BookChoice books={rulebooks} value={rulebook.id} onChange={(rules) => change({ rules })} />
          <HostingFields
            value={answers.hosting}
            onChange={(hosting) => change({ hosting })}
            sighted={answers.sighted}
            venue={venueOf({ kind: kindOf(draft) })}
          >
            {reasonForSight ? (
              <Callout icon="eye">{reasonForSight} You will host with sight, and cannot play.</Callout>
            ) : (
              <Sight draft={draft} change={change} />
            )}
            <Venue draft={draft} change={change} />
            <h2 className="card-title ruled section-break">Running it</h2>
          </HostingFields>
          <h2 className="card-title ruled section-break">The rules</h2>
          <SetupEditor
            key={rulebook.id}
            rulebook={rulebook}
            value={setup}
            switchesBook
            size={draft.relay ? undefined : 'cap'}
            onChange={adopt}
          />
          {rulebook.secretSetups && (
            <Callout icon={setup.closed ? 'lock' : 'eye'} tone={setup.closed ? 'good' : 'warn'}>
              {setup.closed
                ? 'The setup is closed: players see its list of roles only when the game is over.'
                : 'Everyone who can see this game will see its list of roles. To keep it secret, choose Closed above.'}
            </Callout>
          )}
        </Form>
      </LinkedSetup>
    </div>
  );
}

function Sight({ draft, change }: Part): ReactElement {
  return (
    <Choices
      label="What you see as host"
      choices={[
        { id: 'blind', label: 'Blind', hint: 'You learn no secrets, so you may play too.' },
        { id: 'sighted', label: 'Sighted', hint: 'You see every role and order, and cannot play.' },
      ]}
      value={draft.sighted ? 'sighted' : 'blind'}
      onChange={(sight) =>
        change({ sighted: sight === 'sighted', hosting: { ...draft.hosting, holdForReview: false } })
      }
    />
  );
}

function Venue({ draft, change }: Part): ReactElement {
  return (
    <>
      <Choices
        label="Where the thread is"
        choices={[
          { id: 'hosted', label: 'Here', hint: 'Players sign up and post on this site.' },
          {
            id: 'bridged',
            label: 'Through a bridge',
            hint: 'On a Discord server or a forum where Deathpost’s bot runs. It carries everything.',
          },
          {
            id: 'relay',
            label: 'On another forum',
            hint: 'A relay game: you carry the thread in and the results out.',
          },
        ]}
        value={kindOf(draft)}
        onChange={(venue) => change({ relay: venue === 'relay', bridged: venue === 'bridged' })}
      />
      {draft.relay && (
        <>
          <TextArea
            label="Players"
            hint="Their forum names, one to a line, or the sign-up list pasted as it is."
            required
            rows={7}
            maxLength={20_000}
            value={draft.players}
            onChange={(players) => change({ players })}
          />
          <TextField
            label="Address of the thread"
            hint="Optional. Players get a link to it."
            type="url"
            placeholder="https://"
            maxLength={500}
            value={draft.threadUrl}
            onChange={(threadUrl) => change({ threadUrl })}
          />
          <VoteFields value={draft} hint="Leave it empty if your forum has none." onChange={change} />
        </>
      )}
    </>
  );
}
