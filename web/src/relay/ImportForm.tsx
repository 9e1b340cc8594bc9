import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Sent } from '../../../src/protocol/api/index.ts';
import { call } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { Fold } from '../ui/Card.tsx';
import { TextArea } from '../ui/Field.tsx';
import { FileDrop } from '../ui/FileDrop.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import { Problem } from '../ui/States.tsx';
import { AFTER_AN_ACT } from './acting.ts';
import { ImportPreview, IntakeLines } from './ImportPreview.tsx';

type Source = Sent<'POST /games/:game/relay/posts', 'body'>['sources'][number];

/** The bytes go as they are, since only the server's reader knows a page's charset. */
function sourceOf(file: File): Promise<Source> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split('base64,')[1] ?? '' });
    reader.onerror = () =>
      reject(new Error(`${file.name} could not be opened. If it is a folder, add the pages in it.`));
    reader.readAsDataURL(file);
  });
}

/** Pages and pastes are tried first, and kept only once the host has seen what they would change. */
export function ImportForm({ held }: { held: number }): ReactElement {
  const { params } = useGame().address;
  const [text, setText] = useState('');
  const [from, setFrom] = useState<number | null>(null);
  const adding = useMutation({
    mutationFn: (sources: Source[]) => call('POST /games/:game/relay/posts', { params, body: { sources } }),
    async onSuccess(intakes, [first]) {
      if (first && 'text' in first && !intakes[0]?.refusal) {
        setText('');
        setFrom(null);
      }
      await refresh(...AFTER_AN_ACT);
      trying.reset();
    },
  });
  const trying = useMutation({
    async mutationFn(given: (File | Source)[]) {
      const sources = await Promise.all(given.map((each) => (each instanceof File ? sourceOf(each) : each)));
      return { sources, preview: await call('POST /games/:game/relay/preview', { params, body: { sources } }) };
    },
    onMutate() {
      adding.reset();
      setMostHeld(held);
    },
  });
  // What the last import added is no news once posts have been taken out again.
  const [mostHeld, setMostHeld] = useState(held);
  if (held > mostHeld) setMostHeld(held);
  const { sources = [], preview } = trying.data ?? {};
  return (
    <>
      <FileDrop
        label={trying.isPending ? 'Reading…' : 'Add saved pages'}
        hint="Save the thread’s pages with Ctrl+S. Any order will do, and you see what they change first."
        multiple
        onFiles={trying.mutate}
      />
      <Fold title="Paste posts" hint="Lines of “Name: text”, or a page’s source">
        <Form
          action={{ isPending: trying.isPending, error: null }}
          submit="Check the posts"
          onSubmit={() => trying.mutate([{ name: 'The paste', text, from: from ?? undefined }])}
        >
          <TextArea
            label="Posts"
            placeholder="Ann: [b]Vote: Cal[/b]"
            value={text}
            onChange={(typed) => {
              setText(typed);
              trying.reset();
            }}
          />
          <NumberField
            label="Number of the first post"
            hint="Optional, for lines that follow one another on the forum."
            min={1}
            max={1_000_000}
            value={from}
            onChange={(number) => {
              setFrom(number);
              trying.reset();
            }}
          />
        </Form>
      </Fold>
      <Problem error={trying.error} />
      {preview && (
        <ImportPreview
          preview={preview}
          mayRepeat={sources.some((source) => 'text' in source && source.from === undefined && !source.fresh)}
          adding={adding}
          onAdd={() => adding.mutate(sources)}
          onOverrule={(overruled) => trying.mutate(sources.map((source) => ({ ...source, ...overruled })))}
          onCancel={trying.reset}
        />
      )}
      <div className="stack stack-tight relay-intakes" role="status">
        {adding.data && held >= mostHeld && <IntakeLines intakes={adding.data} done />}
      </div>
    </>
  );
}
