import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { SetupDraft } from '../../../src/protocol/setup.ts';
import { isRefusal } from '../api/client.ts';
import { refresh, useAction } from '../api/queries.ts';
import { randomHex } from '../api/random.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Problem } from '../ui/States.tsx';

type PracticeStarter = {
  start: (rules: string, role?: string, setup?: SetupDraft) => void;
  /** The rulebook of the game that is on its way. */
  starting: string | null;
  /** The refusal, or the question whether an older game may make room. */
  obstacle: ReactNode;
};

export function useStartPractice(): PracticeStarter {
  const navigate = useNavigate();
  const practice = useAction('POST /practice', { onSuccess: ({ id }) => navigate(`/games/${id}`) });
  const { error, variables } = practice;
  const starting = practice.isPending || practice.isSuccess ? practice.variables.body.rules : null;

  // A visitor is now a guest. Learning that only on leaving keeps the page still while the game loads.
  useEffect(() => (starting ? () => void refresh('GET /session') : undefined), [starting]);

  function start(rules: string, role?: string, setup?: SetupDraft): void {
    if (!starting) practice.mutate({ body: { rules, role, setup, entropy: randomHex(), keepOthers: true } });
  }

  if (!variables || !isRefusal(error, 'conflict')) return { start, starting, obstacle: <Problem error={error} /> };
  const obstacle = (
    <Sheet title="Make room for a new game?" onClose={practice.reset}>
      <p>{error?.message}</p>
      <div className="row">
        <Button variant="danger" onClick={() => practice.mutate({ body: { ...variables.body, keepOthers: false } })}>
          Delete it and start
        </Button>
        <Button onClick={practice.reset}>Keep my games</Button>
      </div>
    </Sheet>
  );
  return { start, starting, obstacle };
}
