import type { ReactElement } from 'react';
import { ActButton } from './ActButton.tsx';

export function HideButton({ game, hidden }: { game: string; hidden: boolean }): ReactElement {
  return hidden ? (
    <ActButton
      label="Stop hiding"
      icon="eye"
      explain="Whoever could see the game before can see it again."
      action={() => ({ action: 'show-game', game })}
    />
  ) : (
    <ActButton
      label="Hide the game"
      icon="eye-off"
      explain="It leaves the lists, and nobody can open or join it but its members. They can play on."
      action={() => ({ action: 'hide-game', game })}
    />
  );
}

export function RemovePostButton(props: { game: string; post: number; onDone: () => void }): ReactElement {
  return (
    <ActButton
      label="Remove as moderator"
      icon="shield"
      explain="Everyone sees that a moderator removed it, and why. A vote in it still counts."
      action={() => ({ action: 'remove-post', game: props.game, post: props.post })}
      onDone={props.onDone}
    />
  );
}
