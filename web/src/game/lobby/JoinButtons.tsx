import type { ReactNode } from 'react';
import { useAction } from '../../api/queries.ts';
import { useAccount, useDoor } from '../../api/session.ts';
import { useEntropy } from '../../tools/verify/entropy.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { useGame } from '../context.ts';

/** The ways into the game that are open to this viewer. */
export function JoinButtons(): ReactNode {
  const { game, address } = useGame();
  const { you, summary } = game;
  const account = useAccount();
  const [signIn, register] = [useDoor('/sign-in'), useDoor('/register')];
  const membership = useAction('POST /games/:game/membership', { refreshes: ['GET /games/:game'] });
  const entropy = useEntropy(game.commitment);
  const mayPlay = !you || (you.standing === 'spectator' && you.host !== 'sighted' && !you.spoiled);
  if (summary.kind !== 'hosted' || summary.stage === 'over' || !mayPlay) return null;

  if (!account || account.guest) {
    return (
      <div className="row">
        <ButtonLink to={register} variant="primary">
          Register to join
        </ButtonLink>
        <ButtonLink to={signIn}>Sign in</ButtonLink>
      </div>
    );
  }

  const join = (as: 'player' | 'spectator'): void =>
    membership.mutate({ params: address.params, body: { as, entropy: entropy.give(), ...address.query } });
  const hasRoom = summary.stage === 'sign-ups' && summary.players < (summary.cap ?? game.rulebook.players.max);
  return (
    <div className="stack stack-tight">
      <div className="row">
        <Button
          variant={hasRoom ? 'primary' : undefined}
          icon="hat"
          busy={membership.isPending}
          onClick={() => join('player')}
        >
          {hasRoom ? 'Sign up to play' : 'Join the reserve list'}
        </Button>
        {!you && (
          <Button icon="eye" onClick={() => join('spectator')}>
            Follow as a spectator
          </Button>
        )}
      </div>
      <Problem error={membership.error} />
    </div>
  );
}
