import { type ReactElement, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Site } from '../../../src/protocol/api/accounts.ts';
import { useAnswer } from '../api/queries.ts';
import { Card } from '../ui/Card.tsx';
import { Choices, TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { AccountActs, StandingBadges } from './AccountActs.tsx';
import { useModeration } from './ActButton.tsx';
import { HideButton } from './game-acts.tsx';

const IDLE = { isPending: false, error: null };

export function People(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const name = search.get('name');
  const [typed, setTyped] = useState(name ?? '');
  const accounts = useAnswer('GET /moderation/measures').data?.accounts ?? [];
  return (
    <>
      <Card title="Find an account">
        <Form action={IDLE} submit="Look up" onSubmit={() => setSearch({ tab: 'people', name: typed.trim() })}>
          <TextField
            label="Account name"
            required
            maxLength={40}
            autoComplete="off"
            value={typed}
            onChange={setTyped}
          />
        </Form>
        {name && <AccountActs key={name} name={name} />}
      </Card>
      {accounts.length > 0 && (
        <Card title="In force">
          <ul className="ledger plain-list">
            {accounts.map((standing) => (
              <li key={standing.name} className="row">
                <Link to={`?${new URLSearchParams({ tab: 'people', name: standing.name })}`} onClick={toTop}>
                  {standing.name}
                </Link>
                <StandingBadges standing={standing} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function toTop(): void {
  scrollTo(0, 0);
}

export function Games({ hosts }: Pick<Site, 'hosts'>): ReactElement {
  const limit = useModeration(() => toast('Saved.'));
  const asked = limit.isPending ? limit.variables.do : undefined;
  return (
    <>
      <Card title="Hosting">
        <Choices
          label="Who may host"
          choices={[
            { id: 'anyone', label: 'Anyone', hint: 'Every account that is not barred.' },
            { id: 'approved', label: 'Approved accounts', hint: 'Moderators, and those approved under People.' },
          ]}
          value={asked?.action === 'limit-hosts' ? asked.hosts : hosts}
          onChange={(chosen) => limit.mutate({ do: { action: 'limit-hosts', hosts: chosen } })}
        />
        <Problem error={limit.error} />
      </Card>
      <Card title="Hidden games">
        <Loaded query={useAnswer('GET /moderation/measures')}>
          {({ hiddenGames }) =>
            hiddenGames.length === 0 ? (
              <p className="muted">None. Hide one from its report, or at the foot of its Rules tab.</p>
            ) : (
              <ul className="ledger plain-list">
                {hiddenGames.map(({ id, title }) => (
                  <li key={id} className="row row-apart">
                    <Link to={`/games/${id}`}>{title}</Link>
                    <HideButton game={id} hidden />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
    </>
  );
}
