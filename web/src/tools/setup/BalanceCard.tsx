import { type ReactElement, useState } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import { seatsIn } from '../../../../src/protocol/seats.ts';
import type { BotKind } from '../../../../src/simulation/game.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import type { DealtSetup } from '../../../../src/simulation/trial.ts';
import { Card } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { Problem } from '../../ui/States.tsx';
import { Estimate } from './Estimate.tsx';
import { PlotFold } from './Plot.tsx';
import { ReviewFold } from './Review.tsx';
import { Suggestions } from './Suggestions.tsx';

const KINDS: readonly { id: BotKind; label: string }[] = [
  { id: 'human', label: 'Human bots' },
  { id: 'smart', label: 'Smart bots' },
  { id: 'random', label: 'Random bots' },
];

export type Size = 'cap' | 'seated';

type BalanceCardProps = {
  rulebook: Rulebook;
  draft: SetupFile;
  players: number;
  size?: Size;
  setup: DealtSetup | Refusal;
  plotOpen?: boolean;
  onChange: (draft: SetupFile) => void;
};

export function BalanceCard(props: BalanceCardProps): ReactElement {
  const { rulebook, draft, players, size, setup, plotOpen, onChange } = props;
  const [bots, setBots] = useState<BotKind>('human');
  const hasOwnRoles = seatsIn(draft) !== null;
  const { min, max } = rulebook.presets?.find(({ id }) => id === draft.preset)?.players ?? rulebook.players;
  const sizes = Array.from({ length: max - min + 1 }, (_, place) => min + place);
  return (
    <Card title="Is it fair?">
      <div className="balance-controls">
        {!hasOwnRoles && (
          <Select
            label={size === 'cap' ? 'Seats in the game' : 'If this many play'}
            disabled={size === 'seated'}
            value={size === 'cap' && draft.players === undefined ? '' : players}
            onChange={(chosen) => onChange({ ...draft, players: chosen ? Number(chosen) : undefined })}
          >
            {size === 'cap' && <option value="">No cap</option>}
            {(players < min ? [players, ...sizes] : sizes).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        )}
        <Select
          label="Played by"
          value={bots}
          onChange={(kind) => setBots(KINDS.find(({ id }) => id === kind)?.id ?? bots)}
        >
          {KINDS.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </Select>
      </div>
      {size === 'cap' && !hasOwnRoles && draft.players === undefined && (
        <p className="muted small">With no cap, any number may play. These figures are for {players}.</p>
      )}
      {setup instanceof Refusal ? (
        <Problem error={setup} />
      ) : (
        <>
          <Estimate rulebook={rulebook} setup={setup} bots={bots} />
          <ReviewFold rulebook={rulebook} setup={setup} bots={bots} />
          {!setup.variants && (
            <Suggestions
              rulebook={rulebook}
              setup={setup}
              bots={bots}
              isTheBooks={!hasOwnRoles}
              onUse={(roles) => onChange({ ...draft, roles })}
            />
          )}
          {!setup.variants && (
            <PlotFold rulebook={rulebook} draft={draft} setup={setup} bots={bots} startsOpen={plotOpen} />
          )}
        </>
      )}
    </Card>
  );
}
