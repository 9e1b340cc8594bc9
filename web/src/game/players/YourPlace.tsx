import { type ReactElement, type ReactNode, useState } from 'react';
import { useAction } from '../../api/queries.ts';
import { randomHex } from '../../api/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { fromLocalInput, toLocalInput } from '../../ui/clock.ts';
import { TextField } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useZone } from '../../ui/zone.ts';
import { useGame } from '../context.ts';
import { Hydra } from '../lobby/Hydra.tsx';
import { Invitation } from '../lobby/Invitation.tsx';
import { JoinButtons } from '../lobby/JoinButtons.tsx';

export function YourPlace(): ReactNode {
  const { summary, hand, you } = useGame().game;
  if (summary.kind !== 'hosted' || summary.stage === 'over') return null;
  return (
    <Card title="Your place" level={3}>
      {you?.standing === 'replaced' && <p>Someone else has your seat now.</p>}
      {you?.standing === 'reserve' && <p>You are on the reserve list.</p>}
      <JoinButtons />
      <Hydra />
      <div className="row">
        {hand?.voice === 'living' && <AbsenceButton />}
        <LeaveButton />
        {you?.needsReplacement && <StayButton />}
      </div>
      <Invitation />
    </Card>
  );
}

function AbsenceButton(): ReactElement {
  const { game, address } = useGame();
  const [open, setOpen] = useState(false);
  const zone = useZone();
  const [until, setUntil] = useState(toLocalInput(game.you?.awayUntil ?? null, zone));
  const absence = useAction('PUT /games/:game/absence', {
    refreshes: ['GET /games/:game'],
    onSuccess: () => setOpen(false),
  });
  const declare = (time: string | null): void => absence.mutate({ params: address.params, body: { until: time } });
  return (
    <>
      <Button small icon="calendar" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {game.you?.awayUntil ? 'Change your absence' : 'Declare an absence'}
      </Button>
      {open && (
        <Sheet title="Going away?" onClose={() => setOpen(false)}>
          <Form action={absence} submit="Declare it" onSubmit={() => declare(fromLocalInput(until, zone))}>
            <TextField
              label="Back by"
              hint={`${game.hosting.anonymous ? 'Only a sighted host sees it' : 'Everyone sees it'}. You get no prods until then, but deadlines do not wait.`}
              type="datetime-local"
              required
              value={until}
              onChange={setUntil}
            />
          </Form>
          {game.you?.awayUntil && <Button onClick={() => declare(null)}>I am back</Button>}
        </Sheet>
      )}
    </>
  );
}

export function LeaveButton(): ReactNode {
  const { game, address } = useGame();
  const { you, hand } = game;
  const [open, setOpen] = useState(false);
  const leave = useAction('DELETE /games/:game/membership', {
    refreshes: ['GET /games/:game'],
    onSuccess: () => setOpen(false),
  });
  const onlyHosts = you?.host && you.standing === 'spectator';
  if (!you || onlyHosts || you.standing === 'replaced' || you.needsReplacement || (hand && hand.voice !== 'living'))
    return null;
  const alone = hand ? 'Ask to be replaced' : you.standing === 'spectator' ? 'Stop following' : 'Withdraw';
  const isShared = (you.playedBy?.length ?? 0) > 1;
  const label = isShared ? 'Leave the hydra' : alone;
  const outcome = hand
    ? 'The host looks for someone to take your seat. It stays yours until then, and your role must stay secret.'
    : 'You come off the list, and can join again while there is room.';
  return (
    <>
      <Button small icon="door" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <Form action={leave} submit={label} danger onSubmit={() => leave.mutate({ params: address.params })}>
            <p>{isShared ? 'You are out at once, and your partner keeps the place.' : outcome}</p>
          </Form>
        </Sheet>
      )}
    </>
  );
}

export function StayButton(): ReactNode {
  const {
    game,
    address: { params },
  } = useGame();
  const stay = useAction('POST /games/:game/membership', { refreshes: ['GET /games/:game'] });
  if (game.you?.barred) return null;
  return (
    <Form
      action={stay}
      submit="Keep my seat"
      onSubmit={() => stay.mutate({ params, body: { as: 'player', entropy: randomHex() } })}
    />
  );
}
