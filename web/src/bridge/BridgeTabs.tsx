import { type ReactElement, useEffect, useState } from 'react';
import { Navigate, Route, Routes, useParams, useSearchParams } from 'react-router';
import { MembersOnly } from '../account/MembersOnly.tsx';
import { useAction, useAnswer } from '../api/queries.ts';
import { randomHex } from '../api/random.ts';
import { useGame } from '../game/context.ts';
import { Card } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { Form } from '../ui/Form.tsx';
import { Callout, Loaded } from '../ui/States.tsx';
import { useStored } from '../ui/stored.ts';

const REFRESH_MS = 10_000;

/** The pages that a bridge's posts and letters link to. */
export function BridgeTabs(): ReactElement {
  const { link } = useGame();
  return (
    <div className="game-column stack">
      <Routes>
        <Route path="claim" element={<ClaimDesk />} />
        <Route path="letters" element={<Letters />} />
        <Route path="forum/:number" element={<PostLink />} />
        <Route path="*" element={<Navigate to={link('')} replace />} />
      </Routes>
    </div>
  );
}

/** Opening it claims nothing, since chat apps open links by themselves to preview them. */
function ClaimDesk(): ReactElement {
  const { game, address, link } = useGame();
  const token = useSearchParams()[0].get('token') ?? '';
  const claim = useAction('POST /games/:game/bridge/desk', { refreshes: ['GET /games/:game'] });
  if (game.you?.host) return <Navigate to={link('desk')} replace />;
  return (
    <MembersOnly reason="The desk takes an account here: just a name and a password. Your players need none.">
      {({ name }) => (
        <Card title="Your desk">
          <Form
            action={claim}
            submit="Take up the desk"
            onSubmit={() => claim.mutate({ params: address.params, body: { ...address.query, token } })}
          >
            <p>
              The account {name} becomes this game’s host, with your seat if you play. Your commands to the bot go on
              working.
            </p>
          </Form>
        </Card>
      )}
    </MembersOnly>
  );
}

function Letters(): ReactElement {
  const { params, query } = useGame().address;
  const [fresh] = useState(randomHex);
  const [stored, store] = useStored(`letters:${params.game}`, '', (found) =>
    typeof found === 'string' && found.length === fresh.length ? found : '',
  );
  const key = stored || fresh;
  useEffect(() => (stored ? undefined : store(fresh)));
  const answer = useAnswer(
    'POST /games/:game/bridge/letters',
    { params, body: { ...query, key } },
    { refetchInterval: REFRESH_MS },
  );
  return (
    <Loaded query={answer}>
      {({ code, letters }) =>
        letters ? (
          letters.map(({ title, text }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: letters are only ever added at the end
            <Card key={place} title={title}>
              <p style={{ whiteSpace: 'pre-line' }}>{text}</p>
            </Card>
          ))
        ) : (
          <Card title="Your letters">
            <p>
              Post this line in the game’s thread. In a minute or two your role and results show here, in this browser
              alone.
            </p>
            <CopyField label="The line to post" text={`/unlock ${code}`} />
            <Callout tone="warn">
              Never post such a line that somebody else gave you: it would show them your role.
            </Callout>
          </Card>
        )
      }
    </Loaded>
  );
}

function PostLink(): ReactElement {
  const { params, query } = useGame().address;
  const { number = '' } = useParams();
  const answer = useAnswer('GET /games/:game/bridge/posts/:number', { params: { ...params, number }, query });
  return (
    <Loaded query={answer}>
      {({ url }) => (
        <Card title={`Post #${number}`}>
          {url ? (
            <a href={url} target="_blank" rel="noreferrer">
              Open it where it was posted
            </a>
          ) : (
            <p>The bridge has no link to this post.</p>
          )}
        </Card>
      )}
    </Loaded>
  );
}
