import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useAction } from '../api/queries.ts';
import type { Session } from '../api/session.ts';
import { Couriers } from '../bridge/Couriers.tsx';
import { SiteCard } from '../site/SiteCard.tsx';
import { Card } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { Choices, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Empty, Problem } from '../ui/States.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { toast } from '../ui/Toasts.tsx';
import { MembersOnly } from './MembersOnly.tsx';

export function AdminPage(): ReactElement {
  return (
    <Page
      width="medium"
      kicker="The front desk"
      title="Site admin"
      lead="The admin minds the door, and learns nothing about any game by it."
    >
      <MembersOnly reason="Sign in as the site’s admin.">
        {(account, site) =>
          account.admin ? (
            <>
              <Registration site={site} />
              <Invitations />
              <RecoveryLinks />
              <Couriers />
              <SiteCard name={site.name} />
              <Card title="Moderators">
                <p>
                  You are one. Appoint others, read reports and limit who may host under{' '}
                  <Link to="/moderation?tab=people">Moderation</Link>.
                </p>
              </Card>
            </>
          ) : (
            <Empty icon="lock" title="Staff only">
              This page is for whoever runs the site.
            </Empty>
          )
        }
      </MembersOnly>
    </Page>
  );
}

function Registration({ site }: { site: Session['site'] }): ReactElement {
  const [registration, setRegistration] = useState(site.registration);
  const save = useAction('PUT /admin/site', { refreshes: ['GET /session'], onSuccess: () => toast('Saved.') });

  function choose(chosen: typeof registration): void {
    setRegistration(chosen);
    save.mutate({ body: { registration: chosen } }, { onError: () => setRegistration(site.registration) });
  }

  return (
    <Card title="Registration">
      <Choices
        label="Who may make an account"
        choices={[
          { id: 'open', label: 'Anyone', hint: 'Whoever can reach this site.' },
          { id: 'invitation', label: 'By invitation', hint: 'Only those that you send a link.' },
        ]}
        value={registration}
        onChange={choose}
      />
      <Problem error={save.error} />
    </Card>
  );
}

function Invitations(): ReactElement {
  const invite = useAction('POST /admin/invitations');
  return (
    <Card title="Invitations">
      <Form action={invite} submit="Make an invitation" onSubmit={() => invite.mutate({})}>
        <p>Each link lets one person register.</p>
      </Form>
      <OneUseLink label="Invitation link" link={invite.data} />
    </Card>
  );
}

function RecoveryLinks(): ReactElement {
  const [name, setName] = useState('');
  const recover = useAction('POST /admin/recovery-links');
  return (
    <Card title="Lost passwords">
      <Form action={recover} submit="Make a recovery link" onSubmit={() => recover.mutate({ body: { name } })}>
        <TextField
          label="Account name"
          hint="Whoever opens the link gets the account and its roles, so be sure who is asking."
          required
          maxLength={40}
          autoComplete="off"
          value={name}
          onChange={(typed) => {
            setName(typed);
            recover.reset();
          }}
        />
      </Form>
      <OneUseLink label={`Recovery link for ${recover.data?.name}`} link={recover.data} />
    </Card>
  );
}

function OneUseLink({ label, link }: { label: string; link?: { url: string; expires: string } }): ReactNode {
  if (!link) return null;
  return (
    <div className="field" role="status">
      <CopyField label={label} text={new URL(link.url, location.origin).href} />
      <span className="field-hint">
        It works once, until <LocalTime time={link.expires} />.
      </span>
    </div>
  );
}
