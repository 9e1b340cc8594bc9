import { type ReactElement, useState } from 'react';
import type { RelayDesk } from '../../../src/protocol/api/relay-desk.ts';
import { useGame } from '../game/context.ts';
import { VoteFields, voteSettingsOf } from '../hosting/VoteFields.tsx';
import { Fold } from '../ui/Card.tsx';
import { Select, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { useZone } from '../ui/zone.ts';
import { useRelayAct } from './acting.ts';

export function ForumSettings({ desk: { voteSettings, zone } }: { desk: RelayDesk }): ReactElement {
  const { threadUrl } = useGame().game;
  return (
    <Fold title="The forum" hint="How its players vote, its time zone and the thread’s address">
      <VoteForm key={JSON.stringify(voteSettings)} voteSettings={voteSettings} />
      <ZoneField zone={zone} />
      <AddressForm key={threadUrl} threadUrl={threadUrl} />
    </Fold>
  );
}

function VoteForm({ voteSettings }: Pick<RelayDesk, 'voteSettings'>): ReactElement {
  const [typed, setTyped] = useState({
    plainVotes: voteSettings.plainVotes ?? false,
    voteWords: voteSettings.voteWords?.join(', ') ?? '',
  });
  const act = useRelayAct(() => toast('Saved.'));
  return (
    <Form
      action={act}
      submit="Save how votes are read"
      onSubmit={() => act.mutate({ action: 'set-votes', ...voteSettingsOf(typed) })}
    >
      <VoteFields
        value={typed}
        hint="After a change, the open phase is counted again from its start."
        onChange={setTyped}
      />
    </Form>
  );
}

/** It is saved as it is chosen. */
export function ZoneField({ zone }: Pick<RelayDesk, 'zone'>): ReactElement {
  const act = useRelayAct();
  const chosen = act.isPending && act.variables.action === 'set-zone' ? act.variables.zone : zone;
  const here = useZone();
  return (
    <>
      <Select
        label="Time zone of the saved pages"
        hint="For pages that name none. It is the one in your forum profile, and often stands at the foot of the page."
        value={chosen ?? ''}
        onChange={(picked) => act.mutate({ action: 'set-zone', zone: picked || null })}
      >
        <option value="">Not known</option>
        {[...new Set([here, zone ?? here, 'UTC', ...Intl.supportedValuesOf('timeZone')])].map((each) => (
          <option key={each} value={each}>
            {each.replaceAll('_', ' ')}
          </option>
        ))}
      </Select>
      <Problem error={act.error} />
    </>
  );
}

function AddressForm({ threadUrl }: { threadUrl: string | null }): ReactElement {
  const [url, setUrl] = useState(threadUrl ?? '');
  const act = useRelayAct(() => toast('Saved.'));
  return (
    <Form
      action={act}
      submit="Save the address"
      onSubmit={() => act.mutate({ action: 'set-thread', url: url || null })}
    >
      <TextField label="Address of the thread" type="url" maxLength={500} value={url} onChange={setUrl} />
    </Form>
  );
}
