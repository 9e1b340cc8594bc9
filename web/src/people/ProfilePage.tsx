import './people.css';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import type { Profile } from '../../../src/protocol/api/people.ts';
import { isModerator } from '../../../src/protocol/api/standing.ts';
import { isRefusal } from '../api/client.ts';
import { useAnswer } from '../api/queries.ts';
import { useAccount } from '../api/session.ts';
import { ReportButton } from '../moderation/ReportButton.tsx';
import { Avatar } from '../ui/Avatar.tsx';
import { Badge } from '../ui/Badge.tsx';
import { ButtonLink } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { Page } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { useZone, zonedFormat } from '../ui/zone.ts';

const month = zonedFormat({ month: 'long', year: 'numeric' });
const clock = zonedFormat({ timeStyle: 'short' });

const OFFICES = { admin: 'Admin', moderator: 'Moderator' };
const RESULTS = {
  won: <Badge tone="good">Won</Badge>,
  lost: <Badge>Lost</Badge>,
  drawn: <Badge tone="info">Drawn</Badge>,
};

export function ProfilePage(): ReactElement {
  const { name = '' } = useParams();
  const query = useAnswer('GET /profiles/:name', { params: { name } });
  if (isRefusal(query.error, 'not-found')) {
    return (
      <Page width="narrow" title="No such person">
        <Empty icon="hat" title="Nobody here goes by that name">
          Check the spelling. The account may also have been deleted.
        </Empty>
      </Page>
    );
  }
  return (
    <Loaded query={query}>
      {(profile) => (
        <Page width="medium" kicker="Known associate" title={profile.name}>
          <Particulars profile={profile} />
          <GameRecord record={profile.record} />
        </Page>
      )}
    </Loaded>
  );
}

function Particulars({ profile }: { profile: Profile }): ReactElement {
  const { name, pronouns, timeZone, office, joined } = profile;
  const account = useAccount();
  const zone = useZone();
  const isOwn = account?.guest === false && account.name === name;
  return (
    <>
      <div className="profile-head">
        <Avatar name={name} image={profile.avatar} size={80} />
        <div>
          <p className="row">
            {pronouns && <bdi>{pronouns}</bdi>}
            {office && <Badge tone="info">{OFFICES[office]}</Badge>}
          </p>
          {timeZone && (
            <p className="muted small">
              {timeZone.replaceAll('_', ' ')}, where it is {clock(Date.now(), timeZone)}
            </p>
          )}
          <p className="muted small">Here since {month(joined, zone)}</p>
        </div>
      </div>
      <div className="row">
        {isOwn ? (
          <ButtonLink small icon="pencil" to="/account">
            Edit your profile
          </ButtonLink>
        ) : (
          <ReportButton about={{ type: 'account', name }} label="Report this account" />
        )}
        {isModerator(account) && !isOwn && (
          <ButtonLink small icon="shield" to={`/moderation?${new URLSearchParams({ tab: 'people', name })}`}>
            Moderate
          </ButtonLink>
        )}
      </div>
    </>
  );
}

function GameRecord({ record }: Pick<Profile, 'record'>): ReactElement {
  const { played, won, drawn, hosted, replacedOut, sides, roles, latest } = record;
  const figures = { Played: played, Won: won, Drawn: drawn, Hosted: hosted, Replaced: replacedOut };
  return (
    <>
      <Card title="Record">
        <dl className="figures">
          {Object.entries(figures).map(
            ([label, figure]) =>
              (figure > 0 || ['Played', 'Won', 'Hosted'].includes(label)) && (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{figure}</dd>
                </div>
              ),
          )}
        </dl>
        {played > 0 && (
          <div className="columns tally-columns">
            <Tallies heading="Side" tallies={sides} />
            <Tallies heading="Role" tallies={roles} />
          </div>
        )}
        <p className="muted small">Only finished games count, and only those that you may see.</p>
      </Card>
      {latest.length > 0 && (
        <Card title="Latest games">
          <ul className="latest-games plain-list">
            {latest.map(({ id, title, side, role, result }) => (
              <li key={id}>
                <div>
                  <Link to={`/games/${id}`}>{title}</Link>
                  <p className="muted small">{role === side ? role : `${role} · ${side}`}</p>
                </div>
                {RESULTS[result]}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function Tallies({ heading, tallies }: { heading: string; tallies: Profile['record']['sides'] }): ReactElement {
  return (
    <table className="tallies" aria-label={`By ${heading.toLowerCase()}`}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
        </tr>
      </thead>
      <tbody>
        {tallies.map(({ name, played, won }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{played}</td>
            <td>{won}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
