import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { rulesetOf } from '../../../../src/rulesets/registry.ts';
import type { SetupFile } from '../../../../src/simulation/setup-file.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout, Problem } from '../../ui/States.tsx';
import { FROM_BENCH, useBench } from './bench.ts';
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
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const [bench] = useBench();
  const query = new URLSearchParams(hash.includes('rules=') ? hash.slice(1) : search);
  const linked = query.has(FROM_BENCH) ? (bench.setups[bench.rules] ?? null) : linkedIn(query);
  const brought = linked instanceof Refusal ? null : linked;
  // A link that only names a book opens that book's work as it stands.
  const setup = brought && queryOf(brought) === queryOf({ rules: brought.rules }) ? current(brought.rules) : brought;
  const asks = setup && ![setup, { rules: setup.rules }].map(queryOf).includes(queryOf(current(setup.rules)));
  const arrives = setup !== null && !asks;
  const drop = (): void => void navigate(pathname, { replace: true });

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
