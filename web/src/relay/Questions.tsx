import { type ReactElement, useState } from 'react';
import type { RelayAction } from '../../../src/protocol/api/relay.ts';
import type { Question } from '../../../src/protocol/api/relay-desk.ts';
import type { SeatId } from '../../../src/protocol/setup.ts';
import { livingAt } from '../../../src/view/table.ts';
import { useGame } from '../game/context.ts';
import { nameOf } from '../game/names.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { Select } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Problem } from '../ui/States.tsx';
import { useRelayAct } from './acting.ts';
import { PostOptions, QuotedPost } from './PostLine.tsx';

type Asked<Type extends Question['type']> = Extract<Question, { type: Type }>;

export function Questions({ questions }: { questions: Question[] }): ReactElement {
  return (
    <Card title="The count waits for you" level={3} className="relay-urgent">
      <ul className="plain-list relay-rows">
        {questions.map((question) => (
          <li key={keyOf(question)} className="stack stack-tight">
            <Asking question={question} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function keyOf(question: Question): string {
  return question.type === 'opening' ? question.type : JSON.stringify(question);
}

function Asking({ question }: { question: Question }): ReactElement {
  if (question.type === 'opening') return <Opening {...question} />;
  if (question.type === 'gap') return <Gap {...question} />;
  if (question.type === 'timing') return <Timing {...question} />;
  const { post, candidates } = question;
  const isAuthor = question.type === 'author';
  const action = (seat: SeatId | null): RelayAction =>
    isAuthor
      ? { action: 'identify', author: post.author, seat }
      : { action: 'interpret', post: post.number, said: question.said, seat };
  return (
    <>
      <p>
        <strong>
          {isAuthor ? `${post.author} is not on the player list. Who is it?` : `Who is meant by “${question.said}”?`}
        </strong>
      </p>
      <QuotedPost post={post} />
      <Who candidates={candidates} nobody={isAuthor ? 'Not a player' : 'Do not count it'} action={action} />
    </>
  );
}

type WhoProps = { candidates: SeatId[]; nobody: string; action: (seat: SeatId | null) => RelayAction };

function Who({ candidates, nobody, action }: WhoProps): ReactElement {
  const { game } = useGame();
  const [showsAll, setShowsAll] = useState(false);
  const act = useRelayAct();
  const answer = (seat: SeatId | null, label: string): ReactElement => (
    <Button key={seat} small disabled={act.isPending} onClick={() => act.mutate(action(seat))}>
      <bdi>{label}</bdi>
    </Button>
  );
  return (
    <>
      <div className="row">
        {(showsAll ? livingAt(game.table) : candidates).map((seat) => answer(seat, nameOf(game, seat)))}
        {answer(null, nobody)}
        {!showsAll && (
          <Button small variant="quiet" onClick={() => setShowsAll(true)}>
            {candidates.length > 0 ? 'Someone else…' : 'Choose a player…'}
          </Button>
        )}
      </div>
      <Problem error={act.error} />
    </>
  );
}

function Timing({ post, event, countsIf }: Asked<'timing'>): ReactElement {
  const act = useRelayAct();
  return (
    <>
      <p>
        <strong>Was this posted before or after {event}?</strong> Its time does not tell.
      </p>
      <QuotedPost post={post} />
      <div className="row">
        {(['before', 'after'] as const).map((made) => (
          <Button
            key={made}
            small
            disabled={act.isPending}
            onClick={() => act.mutate({ action: 'settle-timing', post: post.number, made })}
          >
            {made === 'before' ? 'Before' : 'After'}: {made === countsIf ? 'count it' : 'do not count it'}
          </Button>
        ))}
      </div>
      <Problem error={act.error} />
    </>
  );
}

function Gap({ from, to, post, unsure }: Asked<'gap'>): ReactElement {
  const act = useRelayAct();
  return (
    <>
      {unsure ? (
        <p>
          <strong>A post may be missing before #{post.number}.</strong> If one was deleted since you added the page with
          #{from}, another has moved onto that page unseen. Save that page afresh, and add it.
        </p>
      ) : (
        <p>
          <strong>{from === to ? `Post #${from} is missing.` : `Posts #${from} to #${to} are missing.`}</strong> Add
          that page. Count on only if nothing is there, or nothing that counts.
        </p>
      )}
      <div className="row">
        <Button small busy={act.isPending} onClick={() => act.mutate({ action: 'skip-gap', before: post.number })}>
          Count on from #{post.number}
        </Button>
      </div>
      <Problem error={act.error} />
    </>
  );
}

function Opening({ choices }: Asked<'opening'>): ReactElement {
  const { phase } = useGame().game.table;
  const [first, setFirst] = useState('');
  const act = useRelayAct();
  const open = (): void =>
    act.mutate({ action: 'open-at', phase: phase?.number ?? 0, first: first === 'none' ? null : Number(first) });
  return (
    <Form action={act} submit="Count from there" onSubmit={open}>
      <p>
        <strong>Where does {phase?.label} begin?</strong> Votes count only below the post that opened it. Add the page
        with that post, or choose here.
      </p>
      <Select label="The first post that counts" required value={first} onChange={setFirst}>
        <option value="">Choose…</option>
        <PostOptions posts={choices} />
        <option value="none">None of these: they all came before</option>
      </Select>
    </Form>
  );
}
