import './notifications.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import type { NotificationKind, Preferences } from '../../../src/protocol/api/notifications.ts';
import { call } from '../api/client.ts';
import { useAnswer } from '../api/queries.ts';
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
      <Loaded query={preferences}>{(loaded) => <Grid loaded={loaded} channels={channels} />}</Loaded>
      {site.email && !account.email && <p className="field-hint">To get email, add an address below.</p>}
      <PushSwitch pushKey={site.pushKey} />
    </Card>
  );
}

function Grid({ loaded, channels }: { loaded: Preferences; channels: Channel[] }): ReactElement {
  const [saved, setSaved] = useState(loaded);
  const [shown, setShown] = useState(loaded);
  const save = useMutation({
    // One at a time, so that quick ticks reach the server in order.
    scope: { id: 'preferences' },
    mutationFn: (body: Preferences) => call('PUT /notifications/preferences', { body }),
    onSuccess: (answer) => {
      setSaved(answer);
      toast('Saved.');
    },
  });

  function tick(kind: NotificationKind, channel: Channel, on: boolean): void {
    const wanted = { ...shown, [kind]: { ...shown[kind], [channel]: on } };
    setShown(wanted);
    save.mutate(wanted, { onError: () => setShown(saved) });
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
                      checked={shown[kind][channel]}
                      onChange={({ target }) => tick(kind, channel, target.checked)}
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
