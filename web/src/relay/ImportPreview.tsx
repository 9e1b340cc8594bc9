import { type ReactElement, useEffect, useRef } from 'react';
import type { Intake, ImportPreview as Preview } from '../../../src/protocol/api/relay-desk.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { useGame } from '../game/context.ts';
import { nameOf } from '../game/names.ts';
import { Button } from '../ui/Button.tsx';
import { Callout, Problem } from '../ui/States.tsx';
import { PostLine } from './PostLine.tsx';

type ImportPreviewProps = {
  preview: Preview;
  /** Whether lines that were taken for repeats may be new after all. */
  mayRepeat: boolean;
  adding: { isPending: boolean; error: Error | null };
  onAdd: () => void;
  onOverrule: (overruled: { fresh?: true; otherThread?: true }) => void;
  onCancel: () => void;
};

export function ImportPreview({
  preview,
  mayRepeat,
  adding,
  onAdd,
  onOverrule,
  onCancel,
}: ImportPreviewProps): ReactElement {
  const { intakes, endsVote, questions, waiting, flags } = preview;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const added = intakes.reduce((sum, intake) => sum + intake.added, 0);
  return (
    <section className="stack stack-tight relay-preview" aria-label="What this would change">
      <h4 ref={heading} tabIndex={-1}>
        Not added yet
      </h4>
      <IntakeLines intakes={intakes} />
      {added > 0 && (waiting === 0 || preview.votes.length > 0) && <VoteChanges votes={preview.votes} />}
      {endsVote && <Callout tone="warn">This makes a majority, which ends the vote.</Callout>}
      {waiting > 0 && (
        <p className="small">
          {counted(waiting, 'post')} would wait to be counted until you{' '}
          {questions > 0 ? `answer ${counted(questions, 'question')}` : 'confirm the last post'}.
        </p>
      )}
      {flags.map(({ post, text }) => (
        <p key={`${post.number} ${post.author} ${text}`} className="small">
          <PostLine post={post} />: {text}
        </p>
      ))}
      <Problem error={adding.error} />
      <div className="row">
        {intakes.some(({ refusal }) => !refusal) && (
          <Button variant="primary" busy={adding.isPending} onClick={onAdd}>
            {added > 0 ? `Add ${counted(added, 'post')}` : 'Bring the copy up to date'}
          </Button>
        )}
        {intakes.some(({ otherThread }) => otherThread) && (
          <Button onClick={() => onOverrule({ otherThread: true })}>The game has moved there</Button>
        )}
        {mayRepeat && intakes.some(({ known }) => known > 0) && (
          <Button onClick={() => onOverrule({ fresh: true })}>They are all new posts</Button>
        )}
        <Button variant="quiet" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </section>
  );
}

function VoteChanges({ votes }: Pick<Preview, 'votes'>): ReactElement {
  const { game } = useGame();
  const named = (choice: Preview['votes'][number]['now']): string =>
    typeof choice === 'number' ? nameOf(game, choice) : (choice ?? 'no vote');
  if (votes.length === 0) return <p className="small">No standing vote would change.</p>;
  return (
    <ul className="plain-list small" aria-label="Votes that would change">
      {votes.map(({ ballot, voter, was, now }) => (
        <li key={`${ballot} ${voter}`}>
          <bdi>{nameOf(game, voter)}</bdi>
          {game.table.counts.length > 1 && ` (${ballot})`}: from <bdi>{named(was)}</bdi> to{' '}
          <strong>
            <bdi>{named(now)}</bdi>
          </strong>
        </li>
      ))}
    </ul>
  );
}

/** How each source fared, or would. */
export function IntakeLines({ intakes, done = false }: { intakes: Intake[]; done?: boolean }): ReactElement[] {
  return [...intakes.entries()].map(([place, { name, added, known, edited, refusal, remarks, first, last }]) => (
    <Callout key={place} tone={refusal ? 'bad' : edited > 0 || remarks.length > 0 ? 'warn' : done ? 'good' : 'plain'}>
      <p>
        <bdi>{name}</bdi>: {refusal ?? `${counted(added, 'new post')}${done ? ' added' : ''}`}
        {known > 0 && `, ${known} here already`}
        {edited > 0 && `, ${edited} of them edited`}
      </p>
      {!done && first && last && (
        <p className="small">
          {added > 1 && (
            <>
              From <PostLine post={first} /> to{' '}
            </>
          )}
          <PostLine post={last} />
        </p>
      )}
      {remarks.length > 0 && <p className="small">{remarks.join(' ')}</p>}
    </Callout>
  ));
}
