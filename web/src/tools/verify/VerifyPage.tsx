import './verify.css';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { verifyReading } from '../../../../src/archive/checks/verify.ts';
import { DOES_NOT_PROVE, PROVES } from '../../../../src/archive/claims.ts';
import type { Archive } from '../../../../src/archive/format.ts';
import { readArchive } from '../../../../src/archive/parse.ts';
import type { Verification } from '../../../../src/protocol/verification.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { useAction } from '../../api/queries.ts';
import { useAccount, useDoor } from '../../api/session.ts';
import { Stamp } from '../../ui/Badge.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Card, Fold } from '../../ui/Card.tsx';
import { FileDrop } from '../../ui/FileDrop.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading, Problem } from '../../ui/States.tsx';
import { Checks } from './Checks.tsx';
import { Hashes } from './Hashes.tsx';

const LEAD = 'Check the dice and the rulings of a finished game. The file is read here, in your browser.';

type Examined = { file: string; archive: Archive | null; verification: Verification };

async function examine(file: File): Promise<Examined> {
  const reading = readArchive(new Uint8Array(await file.arrayBuffer()));
  return {
    file: file.name,
    archive: 'archive' in reading ? reading.archive : null,
    verification: verifyReading(reading),
  };
}

export function VerifyPage(): ReactElement {
  const { data, error, isPending, mutate } = useMutation({ mutationFn: examine });
  return (
    <Page width="medium" title="Verify a game" kicker="The inquest" lead={LEAD}>
      <FileDrop
        label="Choose an archive, or drop it here"
        hint="The .json file from the ending of a game, on this site or any other"
        onFiles={([file]) => file && mutate(file)}
      />
      <Problem error={error} />
      {isPending && <Loading label="Replaying the game…" />}
      {data && <Findings {...data} />}
      <div className="columns">
        <Points title="What a pass proves" points={PROVES} />
        <Points title="What it does not" points={DOES_NOT_PROVE} />
      </div>
    </Page>
  );
}

function Findings({ file, archive, verification }: Examined): ReactElement {
  const { verified, game } = verification;
  return (
    <>
      <section className="card stack verdict" data-tone={verified ? 'good' : 'bad'}>
        <div className="verdict-head" role="alert">
          <h2>{game?.title ?? file}</h2>
          {game && (
            <p className="muted">
              {game.rules} · {counted(game.players.length, 'player')} · {game.outcome}
            </p>
          )}
          <Stamp tone={verified ? 'good' : 'bad'}>{verified ? 'Verified' : 'Does not verify'}</Stamp>
        </div>
        <Checks verification={verification} />
        {archive && <Import archive={archive} />}
      </section>
      {game && (
        <>
          <Card title="Compare with what you saw">
            <p className="muted small">
              The game showed its commitment from the first sign-up, and shows its final hash at its ending.
            </p>
            <Hashes {...game} />
          </Card>
          <Fold title="The roles" hint="As the archive has them">
            <ul>
              {[...game.players.entries()].map(([seat, { name, role }]) => (
                <li key={seat}>
                  <bdi>{name}</bdi>: {role}
                </li>
              ))}
            </ul>
          </Fold>
        </>
      )}
    </>
  );
}

function Import({ archive }: { archive: Archive }): ReactElement {
  const account = useAccount();
  const signIn = useDoor('/sign-in');
  const navigate = useNavigate();
  const upload = useAction('POST /imports', {
    refreshes: ['GET /games'],
    onSuccess: ({ id }) => navigate(`/games/${id}`),
  });
  return (
    <div className="stack stack-tight">
      <div className="row">
        {account && !account.guest ? (
          <Button icon="upload" busy={upload.isPending} onClick={() => upload.mutate({ body: archive })}>
            Import and read it
          </Button>
        ) : (
          <ButtonLink to={signIn} icon="upload">
            Sign in to import it
          </ButtonLink>
        )}
      </div>
      <p className="muted small">Importing uploads the file, and opens it read-only among your games.</p>
      <Problem error={upload.error} />
    </div>
  );
}

function Points({ title, points }: { title: string; points: readonly string[] }): ReactElement {
  return (
    <Card title={title}>
      <ul className="points small">
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </Card>
  );
}
