import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import { useAction } from '../api/queries.ts';
import { Card } from '../ui/Card.tsx';
import { Select, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { toast } from '../ui/Toasts.tsx';
import { deviceZone } from '../ui/zone.ts';
import { AvatarField } from './AvatarField.tsx';
import { profilePath } from './paths.ts';

export function ProfileCard({ account }: { account: Account }): ReactElement {
  // Only what was changed here is sent, so that another tab's changes stand.
  const [edits, setEdits] = useState<Pick<Account, 'pronouns' | 'timeZone'>>({});
  const { pronouns = '', timeZone = '' } = { ...account, ...edits };
  const save = useAction('PUT /account/profile', {
    refreshes: ['GET /session', 'GET /profiles/:name'],
    onSuccess: () => {
      setEdits({});
      toast('Profile saved.');
    },
  });
  const zones = new Set([deviceZone, timeZone || deviceZone, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <Card title="Your profile" aside={<Link to={profilePath(account.name)}>See it</Link>}>
      <AvatarField name={account.name} />
      <Form action={save} submit="Save profile" onSubmit={() => save.mutate({ body: edits })}>
        <div className="columns">
          <TextField
            label="Pronouns"
            hint="Optional. Anyone can see them."
            maxLength={40}
            autoCapitalize="none"
            value={pronouns}
            onChange={(typed) => setEdits({ ...edits, pronouns: typed })}
          />
          <Select
            label="Time zone"
            hint="All times are shown in it. Anyone can see it."
            value={timeZone}
            onChange={(chosen) => setEdits({ ...edits, timeZone: chosen })}
          >
            <option value="">None: go by this device</option>
            {[...zones].map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </Select>
        </div>
      </Form>
    </Card>
  );
}
