import { type ReactElement, useRef, useState } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { readSetupFile, type SetupFile, writeSetupFile } from '../../../../src/simulation/setup-file.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { queryOf } from './link.ts';
import { checkSize } from './loading.ts';

/** Past any setup's length, so that the wrong file is refused without being read whole. */
const BYTES_READ = 500_000;

type SharingProps = { setup: SetupFile; onlyFor?: string; onLoad: (setup: SetupFile) => void };

export function Sharing({ setup, onlyFor, onLoad }: SharingProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<Error | null>(null);

  function save(): void {
    const href = `data:application/json,${encodeURIComponent(writeSetupFile(setup))}`;
    Object.assign(document.createElement('a'), { href, download: `${setup.rules}-setup.json` }).click();
  }

  async function load(file: File): Promise<void> {
    try {
      const { decodePage } = await import('../../../../src/forums/decoding.ts');
      const text = decodePage(new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer()));
      onLoad(checkSize(readSetupFile(text, onlyFor)));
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
        <Button small icon="download" onClick={save}>
          Save to a file
        </Button>
        <Button small icon="upload" onClick={() => picker.current?.click()}>
          Load a file
        </Button>
        <CopyButton small text={`${location.origin}/balance${queryOf(setup)}`}>
          Copy a link to this setup
        </CopyButton>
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
    </>
  );
}
