import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Standing } from '../../../src/protocol/api/moderation.ts';
import { isRefusal } from '../api/client.ts';
import { useAnswer } from '../api/queries.ts';
import { useAccount } from '../api/session.ts';
import { profilePath } from '../people/paths.ts';
import { Badge } from '../ui/Badge.tsx';
import { Select, TextField } from '../ui/Field.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { ActButton } from './ActButton.tsx';

export function StandingBadges({ standing }: { standing: Standing }): ReactElement {
  const { admin, moderator, hosting, suspension } = standing;
  return (
    <>
      {admin && <Badge tone="info">Admin</Badge>}
      {moderator && <Badge tone="info">Moderator</Badge>}
      {hosting === 'approved' && <Badge tone="good">Approved to host</Badge>}
      {hosting === 'barred' && <Badge tone="warn">May not host</Badge>}
      {suspension?.until === null && <Badge tone="bad">Banned</Badge>}
      {suspension?.until && (
        <Badge tone="warn">
          Suspended until <LocalTime time={suspension.until} />
        </Badge>
      )}
    </>
  );
}

export function AccountActs({ name }: { name: string }): ReactElement {
  const query = useAnswer('GET /moderation/accounts/:name', { params: { name } });
  const isAdmin = useAccount()?.admin === true;
  if (isRefusal(query.error, 'not-found')) return <Problem error={query.error} />;
  return (
    <Loaded query={query}>
      {(standing) => (
        <>
          <p className="row">
            <Link to={profilePath(standing.name)}>{standing.name}</Link>
            <StandingBadges standing={standing} />
          </p>
          {standing.suspension && <p className="muted small">Reason: {standing.suspension.reason}</p>}
          {standing.admin || (standing.moderator && !isAdmin) ? (
            <p className="muted">
              {standing.admin ? 'The admin cannot be moderated.' : 'Only the admin can act here.'}
            </p>
          ) : (
            <div className="row">
              <Penalties standing={standing} />
              <Corrections standing={standing} />
              {isAdmin && !standing.suspension && <Office standing={standing} />}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

function Penalties({ standing: { name, suspension } }: { standing: Standing }): ReactElement {
  return (
    <>
      {suspension?.until !== null && (
        <>
          <ActButton
            label="Suspend"
            title={`Suspend ${name}`}
            icon="pause"
            explain="They cannot talk, join or host. They keep their seats, and can still vote and send orders."
            action={(field) => ({ action: 'suspend', name, days: Number(field('days')) })}
          >
            <TextField name="days" label="Days" type="number" min={1} max={365} defaultValue={3} required />
          </ActButton>
          <ActButton
            label="Ban"
            title={`Ban ${name}`}
            icon="gavel"
            explain="They are signed out for good, and their seats call for replacements. A game that they host passes to a co-host; with none, it is called off if it has not been dealt."
            action={() => ({ action: 'ban', name })}
          />
        </>
      )}
      {suspension && (
        <ActButton
          label="Reinstate"
          title={`Reinstate ${name}`}
          icon="check"
          explain="They can use the site as before. A seat that has been filled stays filled."
          action={() => ({ action: 'reinstate', name })}
        />
      )}
    </>
  );
}

function Corrections({ standing: { name, hosting } }: { standing: Standing }): ReactElement {
  const leaves = ['approved', 'barred'] as const;
  return (
    <>
      <ActButton
        label="Rename"
        title={`Rename ${name}`}
        icon="pencil"
        explain="The old name still signs them in, and nobody else can take it. A seat that is dealt keeps its name."
        action={(field) => ({ action: 'rename', name, to: field('to') })}
      >
        <TextField name="to" label="New name" required maxLength={40} autoComplete="off" />
      </ActButton>
      <ActButton
        label="Clear profile"
        title={`Clear ${name}’s profile`}
        icon="trash"
        explain="Their avatar and pronouns are removed."
        action={() => ({ action: 'clear-profile', name })}
      />
      <ActButton
        label="Set hosting"
        title={`May ${name} host?`}
        icon="crown"
        explain="Games that they host already go on."
        action={(field) => ({
          action: 'set-hosting',
          name,
          hosting: leaves.find((leave) => leave === field('hosting')) ?? null,
        })}
      >
        <Select name="hosting" label="Hosting" defaultValue={hosting ?? ''}>
          <option value="">As the site’s rule says</option>
          <option value="approved">Approved</option>
          <option value="barred">Barred</option>
        </Select>
      </ActButton>
    </>
  );
}

function Office({ standing: { name, moderator } }: { standing: Standing }): ReactElement {
  return (
    <ActButton
      label={moderator ? 'Dismiss as moderator' : 'Make a moderator'}
      icon="shield"
      explain={`${name} will ${moderator ? 'no longer ' : ''}read reports and act on them.`}
      action={() => ({ action: 'set-moderator', name, moderator: !moderator })}
    />
  );
}
