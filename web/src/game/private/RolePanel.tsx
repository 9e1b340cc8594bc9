import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Hand } from '../../../../src/protocol/picture.ts';
import { useAction } from '../../api/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Form } from '../../ui/Form.tsx';
import { RoleCardView } from '../../wording/cards.tsx';
import { MovesSheet } from '../composer/MovesSheet.tsx';
import { useGame } from '../context.ts';
import { mayMove } from '../moves.ts';
import { GraveyardGate } from './GraveyardGate.tsx';
import { knowledgeOf, standingOf } from './knowledge.ts';

export function RolePanel({ hand }: { hand: Hand }): ReactElement {
  const { game } = useGame();
  const role = game.rulebook.roles.find(({ id }) => id === hand.role);
  // Once the card has been read, a long one must not push the order off a phone's screen.
  const isOrderFirst = hand.moves.some(({ kind }) => kind === 'order') && (game.table.phase?.number ?? 0) > 1;
  return (
    <>
      {isOrderFirst && <Standing hand={hand} withButton />}
      {role && <RoleCardView role={role} rulebook={game.rulebook} />}
      {game.summary.stage === 'confirming' && !game.you?.confirmed && <Confirmation />}
      {!isOrderFirst && <Standing hand={hand} withButton />}
      <Lines title="What is left" lines={hand.left ?? []} />
      <Lines title="What you know" lines={knowledgeOf(game, hand)} />
      {!mayMove(hand) && game.summary.stage === 'playing' && <GraveyardGate />}
    </>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Card title={title} level={3}>
      <ul className="plain-list stack stack-tight">
        {[...lines.entries()].map(([place, line]) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
    </Card>
  );
}

function Confirmation(): ReactElement {
  const { address, link } = useGame();
  const navigate = useNavigate();
  const confirm = useAction('POST /games/:game/confirmation', {
    refreshes: ['GET /games/:game'],
    onSuccess: () => navigate(link('')),
  });
  return <Form action={confirm} submit="Confirm my role" onSubmit={() => confirm.mutate({ params: address.params })} />;
}

export function Standing({ hand, withButton = false }: { hand: Hand; withButton?: boolean }): ReactNode {
  const { game, unseal } = useGame();
  const [choosing, setChoosing] = useState(false);
  const { phase } = game.table;
  if (!phase || !mayMove(hand)) return null;
  const lines = standingOf(game, hand);
  const feed = `pm-${hand.seat}`;
  const isRuledByHost = game.rulebook.roles.some((role) => role.id === hand.role && role.isRuledByHost);

  function close(written: boolean): void {
    setChoosing(false);
    if (written) unseal(feed);
  }

  return (
    <Card title="What stands now" level={3}>
      {lines.length === 0 && !isRuledByHost && <p className="muted">You have no order to give in {phase.label}.</p>}
      {lines.length > 0 && (
        <div className="row row-apart">
          <ul className="plain-list typed">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {withButton && (
            <Button variant="primary" icon="target" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
              {hand.moves.every(({ targets }) => targets !== 0) ? 'Choose a target' : 'Give an order'}
            </Button>
          )}
        </div>
      )}
      {isRuledByHost && (
        <p className="muted">
          To use your role, write to the organizer in your own words. The host rules on it by hand.
        </p>
      )}
      {choosing && <MovesSheet moves={hand.moves} feed={feed} onClose={close} />}
    </Card>
  );
}
