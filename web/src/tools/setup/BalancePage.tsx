import type { ReactElement } from 'react';
import { rulesetOf, rulesets } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Field.tsx';
import { Page } from '../../ui/Page.tsx';
import { FROM_BENCH, useBench } from './bench.ts';
import { LinkedSetup } from './LinkedSetup.tsx';
import { linkTo } from './link.ts';
import { SetupEditor, sizeOf } from './SetupEditor.tsx';

export function BalancePage(): ReactElement {
  const [{ rules, setups }, store] = useBench();
  const adopt = (edited: SetupFile): void =>
    store({ rules: edited.rules, setups: { ...setups, [edited.rules]: edited } });
  const setupFor = (book: string): SetupFile => setups[book] ?? { rules: book };
  const setup = setupFor(rules);
  const { book } = rulesetOf(rules);
  const hosting = setup.closed ? `/new?${FROM_BENCH}` : linkTo('/new', { ...setup, players: sizeOf(book, setup) });
  return (
    <Page
      width="medium"
      kicker="Before the deal"
      title="Test a setup"
      lead="Bots play your setup a thousand times, here in your browser, before anyone spends three weeks on it."
    >
      <LinkedSetup current={setupFor} onAdopt={adopt}>
        <div className="stack" data-rules={rules}>
          <Choices
            label="Rulebook"
            choices={rulesets.map(({ book: { id, name } }) => ({ id, label: name }))}
            value={rules}
            onChange={(chosen) => store({ rules: chosen, setups })}
          />
          <SetupEditor key={rules} rulebook={book} value={setup} switchesBook plotOpen onChange={adopt} />
          <div className="row">
            <ButtonLink variant="primary" icon="plus" to={hosting}>
              Host a game with this setup
            </ButtonLink>
          </div>
        </div>
      </LinkedSetup>
    </Page>
  );
}
