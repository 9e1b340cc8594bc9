import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'react-router';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { rulesetOf } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout, Problem } from '../../ui/States.tsx';
import { queryOf, setupOfQuery } from './link.ts';

type LinkedSetupProps = {
  /** The setup that is being built for a rulebook. */
  current: (rules: string) => SetupFile;
  onAdopt: (setup: SetupFile) => void;
  /** Held back while a link's setup is on its way in, so that the bots are not set to work on the last one. */
  children: ReactNode;
};

function linkedIn(query: URLSearchParams): SetupFile | Refusal | null {
  try {
    return query.has('rules') ? setupOfQuery(query) : null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Refusal('invalid', `The setup in this link was not loaded. ${error.message}`);
  }
}

/** Takes the setup in the page's address once, so that a reload keeps later edits. It asks before it replaces work. */
export function LinkedSetup({ current, onAdopt, children }: LinkedSetupProps): ReactNode {
  const [query, setQuery] = useSearchParams();
  const linked = linkedIn(query);
  const setup = linked instanceof Refusal ? null : linked;
  const asks = setup && ![setup, { rules: setup.rules }].map(queryOf).includes(queryOf(current(setup.rules)));
  const arrives = setup !== null && !asks;
  const drop = (): void => setQuery({}, { replace: true });

  function adopt(): void {
    if (setup) onAdopt(setup);
    drop();
  }

  const arrive = useEffectEvent(adopt);
  useEffect(() => {
    if (arrives) arrive();
  }, [arrives]);

  return (
    <>
      {linked instanceof Refusal && <Problem error={linked} />}
      {asks && (
        <Callout tone="warn" role="alert">
          <div className="stack stack-tight">
            <p>This link’s setup would replace the {rulesetOf(setup.rules).book.name} one that you were building.</p>
            <div className="row">
              <Button small onClick={adopt}>
                Use the link’s setup
              </Button>
              <Button small onClick={drop}>
                Keep mine
              </Button>
            </div>
          </div>
        </Callout>
      )}
      {!arrives && children}
    </>
  );
}
