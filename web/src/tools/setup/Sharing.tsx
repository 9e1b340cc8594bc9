import { type ReactElement, useRef, useState } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { readDraftFile, type SetupFile, writeSetupFile } from '../../../../src/simulation/setup-file.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { linkTo } from './link.ts';
import { checkSize } from './loading.ts';
import { withCounts } from './roles/list.ts';

/** Past any setup's length, so that the wrong file is refused without being read whole. */
const BYTES_READ = 500_000;

type SharingProps = { setup: SetupFile; onlyFor?: string; onLoad: (setup: SetupFile) => void };

export function Sharing({ setup, onlyFor, onLoad }: SharingProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<Error | null>(null);

  const [isWarning, setWarning] = useState(false);

  async function load(file: File): Promise<void> {
    try {
      const { decodePage } = await import('../../../../src/forums/decoding.ts');
      const text = decodePage(new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer()));
      onLoad(checkSize(readDraftFile(text, onlyFor)));
      setFault(null);
      toast(`Loaded ${file.name}`);
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : 'It could not be read. Try again.';
      setFault(new Error(`${file.name} was not loaded. ${cause}`));
    }
  }

  return (
    <>
      <div className="row">
        {setup.closed ? (
          <Button small icon="lock" onClick={() => setWarning(true)}>
            Save or share in secret
          </Button>
        ) : (
          <WaysOut setup={setup} />
        )}
        <Button small icon="upload" onClick={() => picker.current?.click()}>
          Load a file
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // Or choosing the same file again would do nothing.
            target.value = '';
            if (file) void load(file);
          }}
        />
      </div>
      <Problem error={fault} />
      {isWarning && (
        <Sheet title="This gives every role away" onClose={() => setWarning(false)}>
          <p>
            The file and the link hold the whole closed setup. Give them to a reviewer or a co-host, and never to anyone
            who may play. Players need only the game’s own link.
          </p>
          <div className="row">
            <WaysOut setup={setup} />
          </div>
        </Sheet>
      )}
    </>
  );
}

function WaysOut({ setup: asTyped }: { setup: SetupFile }): ReactElement {
  const setup = withCounts(asTyped);

  function save(): void {
    const href = `data:application/json,${encodeURIComponent(writeSetupFile(setup))}`;
    const download = `${setup.rules}-setup${setup.closed ? '-SECRET' : ''}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
  }

  return (
    <>
      <Button small icon="download" onClick={save}>
        Save to a file
      </Button>
      <CopyButton small text={location.origin + linkTo('/balance', setup)}>
        Copy a link to this setup
      </CopyButton>
    </>
  );
}
