import './moderation.css';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Site } from '../../../src/protocol/api/accounts.ts';
import { isModerator } from '../../../src/protocol/api/standing.ts';
import { MembersOnly } from '../account/MembersOnly.tsx';
import { useAnswer } from '../api/queries.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { Games, People } from './Measures.tsx';
import { Queue } from './Queue.tsx';

const TABS = [
  { id: 'queue', label: 'Reports' },
  { id: 'people', label: 'People' },
  { id: 'games', label: 'Games' },
  { id: 'log', label: 'Log' },
] as const;

export function ModerationPage(): ReactElement {
  return (
    <Page
      width="medium"
      kicker="The night desk"
      title="Moderation"
      lead="You see nothing secret of a running game, but for a message that its reader reports."
    >
      <MembersOnly reason="Sign in as a moderator.">
        {(account, site) =>
          isModerator(account) ? (
            <Desk site={site} />
          ) : (
            <Empty icon="lock" title="Staff only">
              This page is for the site’s moderators.
            </Empty>
          )
        }
      </MembersOnly>
    </Page>
  );
}

function Desk({ site }: { site: Site }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const tab = TABS.find(({ id }) => id === search.get('tab'))?.id ?? 'queue';
  const panels = { queue: <Queue />, people: <People />, games: <Games hosts={site.hosts} />, log: <Log /> };
  return (
    <Tabs label="Moderation" tabs={TABS} value={tab} onChange={(id) => setSearch({ tab: id }, { replace: true })}>
      {panels[tab]}
    </Tabs>
  );
}

function Log({ before }: { before?: string }): ReactElement {
  const [wantsMore, setWantsMore] = useState(false);
  return (
    <Loaded query={useAnswer('GET /moderation/log', { query: { before } })}>
      {({ entries, earlier }) => (
        <>
          {entries.length === 0 && <Empty icon="book" title="Nothing on record" />}
          <ul className="ledger plain-list">
            {entries.map(({ id, time, moderator, text, reason }) => (
              <li key={id}>
                <p>{text}</p>
                <p className="muted small">
                  <bdi>{moderator}</bdi>, <LocalTime time={time} />
                  {reason && ` · ${reason}`}
                </p>
              </li>
            ))}
          </ul>
          {earlier && !wantsMore && <Button onClick={() => setWantsMore(true)}>Earlier entries</Button>}
          {earlier && wantsMore && <Log before={entries.at(-1)?.id} />}
        </>
      )}
    </Loaded>
  );
}
