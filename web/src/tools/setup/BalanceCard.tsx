import { type ReactElement, useState } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import type { BotKind } from '../../../../src/simulation/game.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import type { DealtSetup } from '../../../../src/simulation/trial.ts';
import { Card } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { Problem } from '../../ui/States.tsx';
import { Estimate } from './Estimate.tsx';
import { PlotFold } from './Plot.tsx';
import { Suggestions } from './Suggestions.tsx';

type BalanceCardProps = {
  rulebook: Rulebook;
  draft: SetupFile;
  setup: DealtSetup | Refusal;
  plotOpen?: boolean;
  onChange: (draft: SetupFile) => void;
};

export function BalanceCard({ rulebook, draft, setup, plotOpen, onChange }: BalanceCardProps): ReactElement {
  const [bots, setBots] = useState<BotKind>('smart');
  const { min, max } = rulebook.players;
  const sizes = Array.from({ length: max - min + 1 }, (_, place) => min + place);
  return (
    <Card title="Is it fair?">
      <div className="balance-controls">
        {!draft.roles && (
          <Select
            label="If this many play"
            value={draft.players}
            onChange={(players) => onChange({ ...draft, players: Number(players) })}
          >
            {sizes.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </Select>
        )}
        <Select label="Played by" value={bots} onChange={(kind) => setBots(kind === 'random' ? 'random' : 'smart')}>
          <option value="smart">Smart bots</option>
          <option value="random">Random bots</option>
        </Select>
      </div>
      {setup instanceof Refusal ? (
        <Problem error={setup} />
      ) : (
        <>
          <Estimate rulebook={rulebook} setup={setup} bots={bots} />
          <Suggestions
            rulebook={rulebook}
            setup={setup}
            bots={bots}
            isTheBooks={!draft.roles}
            onUse={(roles) => onChange({ ...draft, roles })}
          />
          <PlotFold rulebook={rulebook} draft={draft} setup={setup} bots={bots} startsOpen={plotOpen} />
        </>
      )}
    </Card>
  );
}
