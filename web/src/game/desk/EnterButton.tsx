import { type ReactElement, useState } from 'react';
import type { Game } from '../../../../src/protocol/api/games.ts';
import type { Candidate } from '../../../../src/protocol/ballot.ts';
import type { Move } from '../../../../src/protocol/declaration.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { livingAt } from '../../../../src/view/table.ts';
import { Select } from '../../ui/Field.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { DeskButton } from './DeskButton.tsx';
import { isOffered } from './offers.ts';

/** A vote or order of one seat: what stands, and whom it may not name. */
type Entry = Pick<Move, 'act' | 'label' | 'targets' | 'atOnce'> & { standing: Candidate | null; excluded: SeatId[] };

function entriesOf({ hands, table, you }: Game, seat: SeatId): Entry[] {
  const hand = you?.host === 'sighted' ? hands?.find((each) => each.seat === seat) : undefined;
  const orders = (hand?.moves ?? [])
    .filter(({ kind }) => kind === 'order')
    .map(({ act, label, targets, atOnce, excludesSelf }) => ({
      act,
      label,
      targets,
      atOnce,
      standing: hand?.standing[act] ?? null,
      excluded: excludesSelf ? [seat] : [],
    }));
  const votes = table.counts.map(({ ballot, votes: cast }) => ({
    act: ballot.id,
    label: `${ballot.label} vote`,
    standing: hand?.standing[ballot.id] ?? cast.find(({ voter }) => voter === seat)?.choice ?? null,
    excluded: ballot.selfIsNull ? [seat, ...ballot.nullFor] : ballot.nullFor,
  }));
  return [...orders, ...votes];
}

type EnterButtonProps = { seat: SeatId; name: string; label?: string; onDone?: () => void };

/** Enters or voids a seat's vote or, for a host who can see its role, its order. */
export function EnterButton({ seat, name, label, onDone }: EnterButtonProps): ReactElement {
  const { game } = useGame();
  const { phase, counts } = game.table;
  const entries = entriesOf(game, seat);
  return (
    <DeskButton
      label={label ?? (entries.length > counts.length ? 'Enter a vote or order' : 'Enter a vote')}
      offered={isOffered(game, 'enter', name)}
      icon="ballot"
      explain={`It takes the place of whatever ${name} has sent in ${phase?.label}.`}
      action={({ reason, field }) => {
        const chosen = field('choice');
        const choice = chosen === 'nobody' || chosen === 'withdraw' ? chosen : Number(chosen);
        const second = field('second') ? Number(field('second')) : undefined;
        return { action: 'enter', phase: phase?.number ?? 0, seat, act: field('act'), choice, second, reason };
      }}
      onDone={onDone}
    >
      <EntryFields game={game} seat={seat} entries={entries} />
    </DeskButton>
  );
}

function EntryFields({ game, seat, entries }: { game: Game; seat: SeatId; entries: Entry[] }): ReactElement {
  const [act, setAct] = useState(entries[0]?.act);
  const { standing = null, excluded = [], targets, atOnce } = entries.find((entry) => entry.act === act) ?? {};
  const players = livingAt(game.table)
    .filter((target) => !excluded.includes(target))
    .map((target) => (
      <option key={target} value={target}>
        {nameOf(game, target)}
      </option>
    ));
  const stands =
    standing === null ? 'Nothing stands now.' : `It now stands${targets === 0 ? '' : ` on ${nameOf(game, standing)}`}.`;
  return (
    <div className="columns">
      <Select name="act" label="Which" value={act} onChange={setAct}>
        {entries.map((entry) => (
          <option key={entry.act} value={entry.act}>
            {entry.label}
          </option>
        ))}
      </Select>
      <Select
        key={act}
        name="choice"
        label="Target"
        hint={atOnce ? 'It is done at once, and cannot be undone.' : stands}
        required
      >
        <option value="">Choose…</option>
        {targets === 0 ? <option value={seat}>It takes none: give the order</option> : players}
        {targets !== 0 && !atOnce && <option value="nobody">Nobody</option>}
        {standing !== null && <option value="withdraw">None: void it</option>}
      </Select>
      {targets === 2 && (
        <Select name="second" label="Other target">
          <option value="">Choose…</option>
          {players}
        </Select>
      )}
    </div>
  );
}
