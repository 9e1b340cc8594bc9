import type { ReactElement, ReactNode } from 'react';
import type { ThreadPlayer } from '../../../../src/forums/count/types.ts';
import { type Nickname, usableNicknames } from '../../../../src/forums/players/roster.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { TextArea, TextField } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { ChoiceProps } from './choices.ts';
import { ListReading } from './ListReading.tsx';

type RosterProps = ChoiceProps & { players: readonly ThreadPlayer[] };
type NicknamesProps = { nicknames: readonly Nickname[]; onForget: (nickname: Nickname) => void };

const FEWEST_ROWS = 4;
const MOST_ROWS = 14;

export function PlayersCard(props: RosterProps & NicknamesProps): ReactElement {
  const { choices, players, nicknames, onChange, onForget } = props;
  return (
    <Card title="Players">
      <TextArea
        label="Player list"
        hint="Paste it from your opening post. Left empty, the players are everyone who posted."
        placeholder={'1. Rue\n2. Wren replacing Pip\n3. Quentin (dead)'}
        rows={Math.min(Math.max(choices.players.split('\n').length, FEWEST_ROWS), MOST_ROWS)}
        spellCheck={false}
        value={choices.players}
        onChange={(typed) => onChange({ players: typed })}
      />
      <ListReading text={choices.players} />
      <TextField
        label="Hosts"
        hint="Their posts cast nothing. Put commas between names."
        spellCheck={false}
        value={choices.hosts}
        onChange={(hosts) => onChange({ hosts })}
      />
      {players.length > 0 && <Living choices={choices} players={players} onChange={onChange} />}
      <Nicknames nicknames={usableNicknames(players, nicknames)} onForget={onForget} />
    </Card>
  );
}

function Living({ choices: { out }, players, onChange }: RosterProps): ReactElement {
  const isAlive = (player: ThreadPlayer): boolean => !player.out && !out.includes(player.name);
  const toggle = (name: string): void =>
    onChange({ out: out.includes(name) ? out.filter((other) => other !== name) : [...out, name] });
  return (
    <fieldset>
      <legend className="field-label">
        Alive: {players.filter(isAlive).length} of {players.length}
      </legend>
      <div className="stack stack-tight">
        <p className="field-hint">Press a name to mark that player dead.</p>
        <div className="row">
          {players.map((player) => (
            <button
              key={player.name}
              type="button"
              className="counter-player"
              aria-pressed={!isAlive(player)}
              disabled={player.out}
              onClick={() => toggle(player.name)}
            >
              {!isAlive(player) && <Icon name="grave" size={16} />}
              <bdi>{player.name}</bdi>
              <span className="visually-hidden"> is dead</span>
            </button>
          ))}
        </div>
      </div>
    </fieldset>
  );
}

function Nicknames({ nicknames, onForget }: NicknamesProps): ReactNode {
  if (nicknames.length === 0) return null;
  return (
    <div>
      <p className="field-label">Nicknames kept on this device</p>
      <ul className="plain-list">
        {nicknames.map((nickname) => (
          <li key={nickname.written} className="counter-nickname">
            <span>
              “<bdi>{nickname.written}</bdi>” means <bdi>{nickname.player}</bdi>
            </span>
            <IconButton icon="close" label={`Forget ${nickname.written}`} onClick={() => onForget(nickname)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
