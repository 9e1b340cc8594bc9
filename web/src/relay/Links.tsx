import { type ReactElement, useState } from 'react';
import type { RelayDesk } from '../../../src/protocol/api/relay-desk.ts';
import { useGame } from '../game/context.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Card, Fold } from '../ui/Card.tsx';
import { CopyButton } from '../ui/Copy.tsx';
import { TextArea } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { useRelayAct } from './acting.ts';
import { PlayerList } from './PlayerList.tsx';
import { ReasonSheet } from './ReasonSheet.tsx';

export function Links({ links, playerList }: Pick<RelayDesk, 'links' | 'playerList'>): ReactElement {
  const { stage } = useGame().game.summary;
  const [revoking, setRevoking] = useState<string | null>(null);
  const claimed = `${links.filter(({ url }) => url === null).length} of ${links.length} claimed`;
  const body = (
    <>
      <p className="muted small">
        A link opens its player’s role, orders and rooms, with no account. It can be claimed once, and every claim goes
        on the public record, so do not claim one yourself.
      </p>
      <ul className="plain-list relay-rows">
        {links.map(({ name, url }) => (
          <li key={name} className="relay-link">
            <bdi>{name}</bdi>
            {url ? (
              <CopyButton small text={url}>
                Copy link<span className="visually-hidden"> for {name}</span>
              </CopyButton>
            ) : (
              <Badge tone="good" icon="check">
                Claimed
              </Badge>
            )}
            <Button small variant="quiet" aria-haspopup="dialog" onClick={() => setRevoking(name)}>
              Revoke<span className="visually-hidden"> {name}’s link</span>
            </Button>
          </li>
        ))}
      </ul>
      {playerList.length > 0 && <PlayerList playerList={playerList} links={links} />}
      {stage === 'sign-ups' && <AddPlayers />}
      {revoking !== null && (
        <ReasonSheet
          title={`Revoke ${revoking}’s link`}
          submit="Revoke it"
          action={(reason) => ({ action: 'revoke-link', name: revoking, reason })}
          onClose={() => setRevoking(null)}
        >
          Whoever holds it is shut out at once, and you get a new link to send. Votes and orders stand.
        </ReasonSheet>
      )}
    </>
  );
  if (stage === 'playing') {
    return (
      <Fold title="Players’ links" hint={claimed}>
        {body}
      </Fold>
    );
  }
  return (
    <Card title="Players’ links" level={3} aside={<span className="muted small">{claimed}</span>}>
      {body}
    </Card>
  );
}

function AddPlayers(): ReactElement {
  const [players, setPlayers] = useState('');
  const act = useRelayAct(() => setPlayers(''));
  return (
    <Fold title="Add players" hint="To take someone off, use the list of players below">
      <Form action={act} submit="Add them" onSubmit={() => act.mutate({ action: 'add-players', players })}>
        <TextArea label="Forum names" rows={3} maxLength={20_000} value={players} onChange={setPlayers} />
      </Form>
    </Fold>
  );
}
