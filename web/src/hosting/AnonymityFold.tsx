import { type ReactElement, useState } from 'react';
import { STOCK_ALIASES } from '../../../src/protocol/aliases.ts';
import type { Hosting } from '../../../src/protocol/api/games.ts';
import { LONGEST_ALIAS, MOST_ALIASES } from '../../../src/protocol/api/limits.ts';
import { Fold } from '../ui/Card.tsx';
import { Switch } from '../ui/Field.tsx';
import { ListField } from '../ui/ListField.tsx';
import { tooLong } from '../ui/limit.ts';

type AnonymityProps = { value: Hosting; change: (changed: Partial<Hosting>) => void };

function aliasesIn(text: string): string[] {
  const names = text.split(/[\n,;\t]/).map((name) => name.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '').trim());
  return names.filter(Boolean);
}

function faultIn(names: readonly string[]): string | null {
  if (names.length > MOST_ALIASES) return `This has ${names.length} aliases, and the limit is ${MOST_ALIASES}.`;
  const long = names.find((name) => name.length > LONGEST_ALIAS);
  return long ? tooLong(long, LONGEST_ALIAS, `“${long.slice(0, LONGEST_ALIAS)}…”`) : null;
}

export function AnonymityFold({ value, change }: AnonymityProps): ReactElement {
  const { anonymous = false, seatNames = [], hydras = true } = value;
  const [putAside, setPutAside] = useState<string[]>([]);

  function setAnonymous(wanted: boolean): void {
    setPutAside(seatNames);
    change({ anonymous: wanted, seatNames: wanted ? putAside : [] });
  }

  return (
    <Fold
      title="Aliases and hydras"
      hint={`${anonymous ? 'Anonymous' : 'Players go by their own names'} · ${hydras ? 'two may share a seat' : 'no hydras'}`}
    >
      <Switch
        label="Anonymous game"
        hint="Players get aliases at the deal. Until the end, only a sighted host knows who is who, or who has signed up."
        checked={anonymous}
        onChange={setAnonymous}
      />
      {anonymous && (
        <ListField
          label="Aliases"
          hint={`Optional: one on each line, or with commas between. Ours fill the rest: ${STOCK_ALIASES.slice(0, 3).join(', ')}…`}
          value={seatNames}
          read={aliasesIn}
          write={(names) => names.join('\n')}
          faultIn={faultIn}
          onChange={(names) => change({ seatNames: names })}
        />
      )}
      <Switch
        label="Allow hydras"
        hint="A player may invite one other to share their seat, until it is dealt its role."
        checked={hydras}
        onChange={(allowed) => change({ hydras: allowed })}
      />
    </Fold>
  );
}
