import './notifications.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import type {
  NotificationChoice as Choice,
  NotificationKind,
  Preferences,
} from '../../../src/protocol/api/notifications.ts';
import { call } from '../api/client.ts';
import { queryClient, queryKey, useAnswer } from '../api/queries.ts';
import type { Session } from '../api/session.ts';
import { Card } from '../ui/Card.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { kinds } from './kinds.ts';
import { PushSwitch } from './PushSwitch.tsx';

const channelNames = { app: 'Here', push: 'Push', email: 'Email' };
type Channel = keyof typeof channelNames;

export function PreferencesCard({ account, site }: { account: Account; site: Session['site'] }): ReactElement {
  const preferences = useAnswer('GET /notifications/preferences', undefined, { gcTime: 0 });
  const channels: Channel[] = site.email ? ['app', 'push', 'email'] : ['app', 'push'];
  return (
    <Card title="Notifications">
      <p className="muted">None of them gives away a secret, even on a lock screen.</p>
      <Loaded query={preferences}>{(saved) => <Grid saved={saved} channels={channels} />}</Loaded>
      {site.email && !account.email && <p className="field-hint">To get email, add an address below.</p>}
      {site.email && account.emailUnconfirmed && (
        <p className="field-hint">To get email, open the link that was mailed to {account.email}.</p>
      )}
      <PushSwitch pushKey={site.pushKey} />
    </Card>
  );
}

function Grid({ saved, channels }: { saved: Preferences; channels: Channel[] }): ReactElement {
  const [unsaved, setUnsaved] = useState<Choice[]>([]);
  const save = useMutation({
    // One at a time, so that quick ticks reach the server in order.
    scope: { id: 'preferences' },
    mutationFn: (body: Choice) => call('POST /notifications/preferences', { body }),
    onSuccess: (answer) => {
      queryClient.setQueryData(queryKey('GET /notifications/preferences'), answer);
      toast('Saved.');
    },
    onSettled: (_answer, _error, choice) => setUnsaved((choices) => choices.filter((other) => other !== choice)),
  });
  const isOn = (kind: NotificationKind, channel: Channel): boolean =>
    unsaved.findLast((choice) => choice.kind === kind && choice.channel === channel)?.on ?? saved[kind][channel];

  function tick(choice: Choice): void {
    setUnsaved((choices) => [...choices, choice]);
    save.mutate(choice);
  }

  return (
    <>
      <table className="preferences">
        <thead>
          <tr>
            <th scope="col">Tell me of</th>
            {channels.map((channel) => (
              <th key={channel} scope="col">
                {channelNames[channel]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(Object.keys(kinds) as NotificationKind[]).map((kind) => (
            <tr key={kind}>
              <th scope="row">{kinds[kind].label}</th>
              {channels.map((channel) => (
                <td key={channel}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`${kinds[kind].label}: ${channelNames[channel]}`}
                      checked={isOn(kind, channel)}
                      onChange={({ target }) => tick({ kind, channel, on: target.checked })}
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Problem error={save.error} />
    </>
  );
}
