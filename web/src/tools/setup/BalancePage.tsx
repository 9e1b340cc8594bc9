import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { rulesetOf, rulesets } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Field.tsx';
import { Page } from '../../ui/Page.tsx';
import { Problem } from '../../ui/States.tsx';
import { useStored } from '../../ui/stored.ts';
import { queryOf, useLinkedSetup } from './link.ts';
import { SetupEditor } from './SetupEditor.tsx';

/** A setup is kept for each rulebook, so that a look at another book loses nothing. */
type Bench = { rules: string; setups: Record<string, SetupFile> };

export function BalancePage(): ReactElement {
  const [{ rules, setups }, store] = useStored<Bench>('balance', { rules: 'classic', setups: {} });
  const adopt = (edited: SetupFile): void =>
    store({ rules: edited.rules, setups: { ...setups, [edited.rules]: edited } });
  const linkFault = useLinkedSetup(adopt);
  // The bots are not set to work on the last setup while a link's is on its way in.
  const awaitsLink = useSearchParams()[0].has('rules') && !linkFault;
  const setup = setups[rules] ?? { rules };
  return (
    <Page
      width="medium"
      kicker="Before the deal"
      title="Test a setup"
      lead="Bots play your setup a thousand times, here in your browser, before anyone spends three weeks on it."
    >
      <Problem error={linkFault} />
      <div className="stack" data-rules={rules}>
        <Choices
          label="Rulebook"
          choices={rulesets.map(({ book }) => ({ id: book.id, label: book.name }))}
          value={rules}
          onChange={(chosen) => store({ rules: chosen, setups })}
        />
        {!awaitsLink && (
          <SetupEditor
            key={rules}
            rulebook={rulesetOf(rules).book}
            value={setup}
            switchesBook
            plotOpen
            onChange={adopt}
          />
        )}
        <div className="row">
          <ButtonLink variant="primary" icon="plus" to={`/new${queryOf(setup)}`}>
            Host a game with this setup
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
