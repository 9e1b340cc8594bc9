import { type ReactElement, useState } from 'react';
import { LONGEST_POST } from '../../../../src/protocol/api/limits.ts';
import type { Phase } from '../../../../src/protocol/notice.ts';
import { useAnswer } from '../../api/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, Fold } from '../../ui/Card.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Callout, Loaded } from '../../ui/States.tsx';
import { useStored } from '../../ui/stored.ts';
import { toast } from '../../ui/Toasts.tsx';
import { useGame } from '../context.ts';
import { PhaseRecap } from '../ending/PhaseRecap.tsx';
import { mayMove } from '../moves.ts';
import { nameOf } from '../names.ts';
import { standingOf } from '../private/knowledge.ts';
import { useDesk } from './DeskButton.tsx';
import { EnterButton } from './EnterButton.tsx';

/** The host's own wording, with the plain facts that it was written for. */
type Rewrite = { text: string; facts: string };

export function Review({ phase }: { phase: Phase }): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <Card title={`${phase.label} waits for you`} level={3} className="review">
      {shown ? (
        <HeldResult phase={phase} />
      ) : (
        <div className="row">
          <Button variant="primary" icon="eye" onClick={() => setShown(true)}>
            Review the result
          </Button>
        </div>
      )}
    </Card>
  );
}

function HeldResult({ phase }: { phase: Phase }): ReactElement {
  const { game, address } = useGame();
  const review = useAnswer('GET /games/:game/review', { params: address.params }, { gcTime: 0 });
  const [rewrite, setRewrite] = useStored<Rewrite | null>(`story:${game.summary.id}:${phase.number}`, null);
  const desk = useDesk(() => {
    setRewrite(undefined);
    toast('Published.');
  }, game);
  return (
    <Loaded query={review}>
      {(result) => {
        const [story] = result.stories;
        const facts = story?.summary.join(' ') ?? '';
        return (
          <>
            <PhaseRecap recap={result} />
            <Corrections />
            <Form
              action={desk}
              submit="Publish"
              onSubmit={() => desk.mutate({ action: 'publish', phase: phase.number, story: rewrite?.text })}
            >
              {story && (
                <TextArea
                  label={`The story: ${story.title}`}
                  hint={`Rewrite it, or add a clue. Whatever you write, it ends with the facts: ${facts}`}
                  rows={9}
                  required
                  maxLength={LONGEST_POST}
                  value={rewrite?.text ?? story.text}
                  onChange={(text) => setRewrite({ text, facts })}
                />
              )}
              {rewrite && rewrite.facts !== facts && (
                <Callout tone="warn">The result has changed since you rewrote the story.</Callout>
              )}
              {rewrite && (
                <div className="row">
                  <Button small icon="refresh" onClick={() => setRewrite(undefined)}>
                    Use the organizer’s story
                  </Button>
                </div>
              )}
            </Form>
          </>
        );
      }}
    </Loaded>
  );
}

function Corrections(): ReactElement {
  const { game } = useGame();
  const hands = game.hands?.filter((hand) => mayMove(hand) && hand.moves.length + game.table.counts.length > 0);
  return (
    <Fold title="Correct a vote or order" hint="The result is worked out again, with the same dice.">
      <ul className="plain-list stack stack-tight">
        {hands?.map((hand) => (
          <li key={hand.seat} className="row row-apart">
            <span>
              <strong>{nameOf(game, hand.seat)}</strong> ·{' '}
              <span className="muted small">{standingOf(game, hand).join(' · ') || 'no orders'}</span>
            </span>
            <EnterButton seat={hand.seat} name={nameOf(game, hand.seat)} label="Correct" />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
