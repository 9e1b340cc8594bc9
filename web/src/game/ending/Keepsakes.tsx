import type { ReactElement, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Verification } from '../../../../src/protocol/verification.ts';
import { addressOf } from '../../api/client.ts';
import { useAction, useAnswer } from '../../api/queries.ts';
import { Checks } from '../../tools/verify/Checks.tsx';
import { Hashes } from '../../tools/verify/Hashes.tsx';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Card.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Callout, Loaded, Problem } from '../../ui/States.tsx';
import { useGame } from '../context.ts';

/** A finished game's downloads, and the hashes to hold an archive against. */
export function Keepsakes(): ReactElement {
  const { game, address } = useGame();
  const { entropy, seats } = game.table;
  const proof = useAnswer('GET /games/:game/proof', address, { staleTime: Number.POSITIVE_INFINITY });
  return (
    <div className="stack">
      <div className="row">
        <a className="button" href={addressOf('GET /games/:game/archive/page', address)} download>
          <Icon name="download" />
          Page to keep (HTML)
        </a>
        <a className="button" href={addressOf('GET /games/:game/archive', address)} download>
          <Icon name="download" />
          Archive (JSON)
        </a>
      </div>
      <Fold title="Check the dice" hint="The seed is out">
        <p>
          Give the archive to the <Link to="/verify">Verify page</Link> of this or any Deathpost site. It replays the
          game, and should show these same values.
        </p>
        <Loaded query={proof}>
          {({ finalHash }) => (
            <Hashes
              finalHash={finalHash}
              commitment={game.commitment}
              setupCommitment={game.setupCommitment}
              seed={game.seed ?? ''}
              entropy={entropy.map((value, seat) => ({
                player: entropy.length === seats.length ? `seat ${seat + 1}` : null,
                value,
              }))}
            />
          )}
        </Loaded>
      </Fold>
    </div>
  );
}

/** Stands above every tab of an imported game, since its reader must know whether to believe it. */
export function ImportNotice(): ReactNode {
  const { game, address } = useGame();
  const imported = useAnswer('GET /games/:game/proof', address, { enabled: game.summary.kind === 'imported' }).data
    ?.imported;
  return imported && <ImportVerdict {...imported} />;
}

function ImportVerdict({ verification, byYou }: { verification: Verification; byYou: boolean }): ReactElement {
  const { game, address } = useGame();
  const navigate = useNavigate();
  const removal = useAction('DELETE /imports/:game', { refreshes: ['GET /games'], onSuccess: () => navigate('/') });
  const { verified } = verification;
  return (
    <div className="game-column import-notice stack stack-tight">
      <Callout tone={verified ? 'good' : 'bad'}>
        {verified
          ? 'Imported from an archive that verified. It can only be read.'
          : 'Imported from an archive that did not verify. What you read here may have been altered.'}
      </Callout>
      <Fold title="About this import">
        <Checks verification={verification} />
        <div className="row">
          <CopyButton text={`${location.origin}/games/${game.summary.id}?invitation=${game.invitation}`}>
            Copy a link to share
          </CopyButton>
          {byYou && (
            <Button
              variant="danger"
              icon="trash"
              busy={removal.isPending}
              onClick={() => removal.mutate({ params: address.params })}
            >
              Remove from this site
            </Button>
          )}
        </div>
        <Problem error={removal.error} />
      </Fold>
    </div>
  );
}
