import type { ReactElement, ReactNode } from 'react';
import type { BridgeDesk } from '../../../src/protocol/api/bridge.ts';
import { counted, duration, listed } from '../../../src/protocol/wording.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { Badge } from '../ui/Badge.tsx';
import { Card } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { Select } from '../ui/Field.tsx';
import { Callout, Loaded, Problem } from '../ui/States.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { toast } from '../ui/Toasts.tsx';
import { PLATFORM_NAMES } from './platforms.ts';

const PACES = [0, 15, 60, 180, 360, 720, 1440];
const REFRESH_MS = 10_000;

export function BridgePanel(): ReactNode {
  const { game, address } = useGame();
  const isOver = game.summary.stage === 'over';
  // A read that finds nothing wakes no page.
  const query = useAnswer(
    'GET /games/:game/bridge',
    { params: address.params },
    { refetchInterval: REFRESH_MS, enabled: !isOver },
  );
  if (isOver) return null;
  return (
    <Loaded query={query}>
      {(desk) =>
        desk.platform ? <Health desk={desk} name={PLATFORM_NAMES[desk.platform]} /> : <Opening code={desk.code} />
      }
    </Loaded>
  );
}

function Opening({ code }: Pick<BridgeDesk, 'code'>): ReactElement {
  return (
    <Card title="Open it in your community">
      {code ? (
        <>
          <p>
            Give this code to your community’s Deathpost bot. Whoever gives it hosts the game there, so keep it to
            yourself.
          </p>
          <CopyField label="The game’s code" text={code} />
          <p>
            <strong>On Discord,</strong> use <code>/newgame</code> in the game’s channel, with the code as the book.
          </p>
          <p>
            <strong>On a forum,</strong> start the thread. Then send the bot a PM that begins with <code>open</code>,
            followed by the code and the link to the thread.
          </p>
        </>
      ) : (
        <p>The main host has the code that opens it there.</p>
      )}
    </Card>
  );
}

function Health({ desk, name }: { desk: BridgeDesk; name: string }): ReactElement {
  const { trouble, readTo, waitsForPosts, postsUnsent, unreachable } = desk;
  const { phase } = useGame().game.summary;
  return (
    <Card
      title={`The bridge to ${name}`}
      aside={<Badge tone={trouble ? 'bad' : 'good'}>{trouble ? 'In trouble' : 'Well'}</Badge>}
    >
      {trouble && (
        <Callout tone="bad" role="status">
          {trouble} No vote is lost. If players could not post, extend the deadline.
        </Callout>
      )}
      {readTo && (
        <p>
          It has read the thread up to <LocalTime time={readTo} />.
          {postsUnsent > 0 && ` It has ${counted(postsUnsent, 'post')} still to make.`}
        </p>
      )}
      {waitsForPosts && <Callout>{phase} has had its time, and closes once the bridge has read to its end.</Callout>}
      {unreachable.length > 0 && (
        <Callout tone="warn">
          No private message reaches {listed(unreachable)}. The thread tells them another way to their letters.
        </Callout>
      )}
      <Pace pace={desk.pace} />
    </Card>
  );
}

function Pace({ pace }: Pick<BridgeDesk, 'pace'>): ReactElement {
  const { params } = useGame().address;
  const save = useAction('PUT /games/:game/bridge/pace', {
    refreshes: ['GET /games/:game/bridge'],
    onSuccess: () => toast('Saved.'),
  });
  return (
    <>
      <Select
        label="Post a count that has changed"
        value={save.isPending ? save.variables.body.pace : pace}
        onChange={(chosen) => save.mutate({ params, body: { pace: Number(chosen) } })}
      >
        {[...new Set([...PACES, pace])]
          .sort((a, b) => a - b)
          .map((minutes) => (
            <option key={minutes} value={minutes}>
              {minutes === 0 ? 'Never unasked' : `At most once in ${duration(minutes)}`}
            </option>
          ))}
      </Select>
      <Problem error={save.error} />
    </>
  );
}
