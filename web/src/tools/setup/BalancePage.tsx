import type { ReactElement } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { seatsIn } from '../../../../src/protocol/seats.ts';
import { rulesetOf, rulesets } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { dealtSetup } from '../../../../src/simulation/trial.ts';
import { useStartPractice } from '../../home/startPractice.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Field.tsx';
import { Page } from '../../ui/Page.tsx';
import { FROM_BENCH, useBench } from './bench.ts';
import { LinkedSetup } from './LinkedSetup.tsx';
import { linkTo } from './link.ts';
import { orRefusal, spelledOut } from './roles/list.ts';
import { SetupEditor, sizeOf } from './SetupEditor.tsx';

export function BalancePage(): ReactElement {
  const [{ rules, setups }, store] = useBench();
  const adopt = (edited: SetupFile): void =>
    store({ rules: edited.rules, setups: { ...setups, [edited.rules]: edited } });
  const setupFor = (book: string): SetupFile => setups[book] ?? { rules: book };
  const setup = setupFor(rules);
  const { book } = rulesetOf(rules);
  const hosting = setup.closed ? `/new?${FROM_BENCH}` : linkTo('/new', { ...setup, players: sizeOf(book, setup) });
  const practice = useStartPractice();

  /** At the size that is being tested, where the roles follow from it. The server names any fault. */
  function play(): void {
    const dealt = seatsIn(spelledOut(setup)) === null && orRefusal(() => dealtSetup(setup, sizeOf(book, setup)));
    practice.start(rules, undefined, dealt && !(dealt instanceof Refusal) ? dealt : setup);
  }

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
            <Button icon="play" busy={practice.starting !== null} onClick={play}>
              Play it against bots
            </Button>
          </div>
          {practice.obstacle}
        </div>
      </LinkedSetup>
    </Page>
  );
}
