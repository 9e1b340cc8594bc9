import { type ReactElement, type ReactNode, useState } from 'react';
import type { Sent } from '../../../../src/protocol/api/index.ts';
import { useAction } from '../../api/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Callout, Problem } from '../../ui/States.tsx';
import { useGame } from '../context.ts';

const HYDRA = 'POST /games/:game/hydra';
const MEANING = 'You would have one role and one vote between you, and both read its PMs and rooms.';

/** The viewer's invitations to share a seat, given and got. */
export function Hydra(): ReactNode {
  const { game, address } = useGame();
  const [inviting, setInviting] = useState(false);
  const arrange = useAction(HYDRA, { refreshes: ['GET /games/:game'] });
  if (!game.hydra) return null;
  const { mayInvite, invited, invitedBy } = game.hydra;
  const ask = (body: Sent<typeof HYDRA, 'body'>): void => arrange.mutate({ params: address.params, body });
  return (
    <div className="stack stack-tight">
      {invitedBy.map((name) => (
        <Callout key={name} icon="mail">
          <div className="stack stack-tight">
            <p>
              <bdi>{name}</bdi> invites you to share a seat. {MEANING}
            </p>
            <div className="row">
              <Button variant="primary" busy={arrange.isPending} onClick={() => ask({ action: 'accept', name })}>
                Accept
              </Button>
              <Button onClick={() => ask({ action: 'decline', name })}>Decline</Button>
            </div>
          </div>
        </Callout>
      ))}
      {mayInvite && (
        <div className="row">
          {invited && <p className="small">Waiting for {invited} to accept.</p>}
          {invited ? (
            <Button small onClick={() => ask({ action: 'cancel' })}>
              Take the invitation back
            </Button>
          ) : (
            <Button small icon="plus" aria-haspopup="dialog" onClick={() => setInviting(true)}>
              Share your seat
            </Button>
          )}
        </div>
      )}
      <Problem error={arrange.error} />
      {inviting && <InviteSheet onClose={() => setInviting(false)} />}
    </div>
  );
}

function InviteSheet({ onClose }: { onClose: () => void }): ReactElement {
  const { params } = useGame().address;
  const [name, setName] = useState('');
  const invite = useAction(HYDRA, { refreshes: ['GET /games/:game'], onSuccess: onClose });
  return (
    <Sheet title="Play as a hydra" onClose={onClose}>
      <Form
        action={invite}
        submit="Invite"
        onSubmit={() => invite.mutate({ params, body: { action: 'invite', name } })}
      >
        <p>{MEANING} They must accept before the deal.</p>
        <TextField label="Your partner’s account" required maxLength={40} value={name} onChange={setName} />
      </Form>
    </Sheet>
  );
}
