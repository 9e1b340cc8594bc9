import { listed } from '../../protocol/wording.ts';
import type { ThreadPlayer } from '../thread.ts';

/** How a line of a list was understood. A line of several names has one of these for each kind among them. */
export type ListLine = {
  text: string;
  as: 'player' | 'dead' | 'host' | 'heading' | 'skipped';
  names: string[];
};

export function describeLine({ as, names }: ListLine): string {
  if (as === 'heading') return 'A heading';
  if (as === 'skipped') return 'Left out';
  return `${{ player: 'Alive', dead: 'Dead', host: 'Host' }[as]}: ${listed(names)}`;
}

/** "Alive (2): Ann, Wren (also Pip)", and the like for the dead and the hosts. */
export function summaryOfList({
  players,
  hosts,
}: {
  players: readonly ThreadPlayer[];
  hosts: readonly string[];
}): string[] {
  const groups = {
    Alive: players.filter(({ out }) => !out).map(withAliases),
    Dead: players.filter(({ out }) => out).map(withAliases),
    Hosts: hosts,
  };
  return Object.entries(groups).flatMap(([label, names]) =>
    names.length > 0 ? [`${label} (${names.length}): ${names.join(', ')}`] : [],
  );
}

function withAliases({ name, aliases = [] }: ThreadPlayer): string {
  return aliases.length > 0 ? `${name} (also ${aliases.join(', ')})` : name;
}
