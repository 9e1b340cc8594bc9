import { type ReactElement, useState } from 'react';
import type { Flag, RelayDesk } from '../../../src/protocol/api/relay-desk.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { useGame } from '../game/context.ts';
import { Button } from '../ui/Button.tsx';
import { Card, Fold } from '../ui/Card.tsx';
import { Form } from '../ui/Form.tsx';
import { Callout, Problem } from '../ui/States.tsx';
import { LocalTime } from '../ui/Time.tsx';
import { useRelayAct } from './acting.ts';
import { ImportForm } from './ImportForm.tsx';
import { PostLine } from './PostLine.tsx';
import { ReasonSheet } from './ReasonSheet.tsx';

type Import = RelayDesk['imports'][number];

export function ThreadCard({ desk }: { desk: RelayDesk }): ReactElement {
  const { phase } = useGame().game.table;
  return (
    <Card title="Posts in" level={3} aside={<span className="muted small">{counted(desk.posts, 'post')} here</span>}>
      {desk.latest && (
        <p className="small">
          The latest is <PostLine post={desk.latest} />.
          {desk.countedTo !== null && ` ${phase?.label} is counted up to #${desk.countedTo}.`}
        </p>
      )}
      <ImportForm key={phase?.number} held={desk.posts} />
      {desk.warnings.map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      {desk.flags.length > 0 && (
        <ul className="plain-list relay-rows small" aria-label="Flagged posts">
          {desk.flags.map((flag) => (
            <FlagRow key={`${flag.post.number} ${flag.post.author} ${flag.text}`} {...flag} />
          ))}
        </ul>
      )}
      <Imports imports={desk.imports} />
    </Card>
  );
}

function FlagRow({ post, text, countable, said }: Flag): ReactElement {
  const phase = useGame().game.table.phase?.number ?? 0;
  const act = useRelayAct();
  return (
    <li className="stack stack-tight">
      <p>
        <PostLine post={post} />: {text}
      </p>
      {countable && (
        <div className="row">
          <Button
            small
            busy={act.isPending}
            onClick={() => act.mutate({ action: 'count-anyway', phase, post: post.number, said })}
          >
            Count #{post.number} anyway
          </Button>
        </div>
      )}
      <Problem error={act.error} />
    </li>
  );
}

function Imports({ imports }: Pick<RelayDesk, 'imports'>): ReactElement {
  const [undoing, setUndoing] = useState<Import | null>(null);
  const discarding = useRelayAct();
  return (
    <Fold title="Added the wrong posts?" hint="Undo an import, until the phase closes">
      <ul className="plain-list relay-rows small" aria-label="Imports of this phase">
        {imports.toReversed().map((each) => (
          <li key={each.id} className="relay-import">
            <span>
              <bdi>{each.name}</bdi>: {counted(each.added, 'post')}, <LocalTime time={each.time} />
            </span>
            <Button small aria-haspopup="dialog" onClick={() => setUndoing(each)}>
              Undo<span className="visually-hidden"> {each.name}</span>
            </Button>
          </li>
        ))}
      </ul>
      <Form
        action={discarding}
        submit="Discard the uncounted posts"
        danger
        onSubmit={() => discarding.mutate({ action: 'discard-unread' })}
      >
        <p className="small">Posts that wait to be counted are forgotten, and can be added again.</p>
      </Form>
      {undoing && (
        <ReasonSheet
          title="Undo this import"
          submit="Undo it"
          action={(reason) => ({ action: 'undo-import', import: undoing.id, reason })}
          onClose={() => setUndoing(null)}
        >
          The posts that only <bdi>{undoing.name}</bdi> brought are taken out, and the rest are counted as if it had
          never been added. Players see on the record that you did so.
        </ReasonSheet>
      )}
    </Fold>
  );
}
