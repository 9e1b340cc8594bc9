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

/** "Wren (also Pip)". */
export function withAliases({ name, aliases = [] }: ThreadPlayer): string {
  return aliases.length > 0 ? `${name} (also ${aliases.join(', ')})` : name;
}
