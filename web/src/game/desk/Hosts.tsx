import type { ReactElement } from 'react';
import { listed } from '../../../../src/protocol/wording.ts';
import { Card } from '../../ui/Card.tsx';
import { Select, TextField } from '../../ui/Field.tsx';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';
import { isOffered } from './offers.ts';

export function Hosts(): ReactElement {
  const { game } = useGame();
  const hosts = game.members.filter(({ host }) => host);
  const removable = hosts.filter(({ name }) => isOffered(game, 'remove-host', name));
  const nameField = <TextField name="name" label="Their account’s name" required maxLength={40} />;
  return (
    <Card title="Hosts" level={3}>
      <p>{listed(hosts.map(({ name, host }) => `${name} (${host})`))}</p>
      <div className="row">
        <DeskButton
          label="Add a co-host"
          offered={isOffered(game, 'add-host')}
          icon="plus"
          reasonless
          explain="They get this desk too, and start blind."
          action={({ field }) => ({ action: 'add-host', name: field('name') })}
        >
          {nameField}
        </DeskButton>
        <DeskButton
          label="Remove a host"
          offered={removable.length > 0}
          icon="minus"
          reasonless
          explain="They lose the desk at once."
          action={({ field }) => ({ action: 'remove-host', name: field('name') })}
        >
          <Select name="name" label="Host">
            {removable.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        </DeskButton>
        <DeskButton
          label="Hand the game over"
          offered={isOffered(game, 'hand-over')}
          icon="swap"
          reasonless
          explain="They become the host, and you lose the desk."
          action={({ field }) => ({ action: 'hand-over', name: field('name') })}
        >
          {nameField}
        </DeskButton>
        <DeskButton
          label="Take sight"
          offered={isOffered(game, 'take-sight')}
          icon="eye"
          danger
          explain="You see every role, order and room from now on. The thread is told, and you can never hold a seat in this game."
          action={({ reason }) => ({ action: 'take-sight', reason })}
        />
      </div>
    </Card>
  );
}
