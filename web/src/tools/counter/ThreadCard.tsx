import { type Dispatch, type FormEvent, type ReactElement, type SetStateAction, useState } from 'react';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Card, Fold } from '../../ui/Card.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { FileDrop } from '../../ui/FileDrop.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Problem } from '../../ui/States.tsx';
import { fileSource, type Source, textSource } from './sources.ts';

type ThreadCardProps = { sources: readonly Source[]; onChange: Dispatch<SetStateAction<Source[]>> };

export function ThreadCard({ sources, onChange }: ThreadCardProps): ReactElement {
  const add = (added: Source[]): void => onChange((held) => [...held, ...added]);
  return (
    <Card title="Thread">
      <FileDrop
        multiple
        label="Drop saved pages, or choose files"
        hint="phpBB, XenForo, vBulletin, Discourse, NodeBB, SMF, MyBB, Invision, ProBoards, Flarum or a Discord export, in any order"
        onFiles={async (files) => add(await Promise.all(files.map(fileSource)))}
      />
      {sources.length > 0 && (
        <ul className="plain-list" aria-label="Files read">
          {sources.map((source) => (
            <SourceRow
              key={source.key}
              source={source}
              onRemove={() => onChange((held) => held.filter((other) => other !== source))}
            />
          ))}
        </ul>
      )}
      <Fold title="Paste instead">
        <PasteForm onAdd={(source) => add([source])} />
      </Fold>
    </Card>
  );
}

function SourceRow({ source: { name, read }, onRemove }: { source: Source; onRemove: () => void }): ReactElement {
  const refused = read instanceof Refusal;
  return (
    <li className="counter-source" data-tone={refused ? 'bad' : 'good'}>
      <Icon name={refused ? 'alert' : 'check'} />
      <div>
        <p className="field-label">{name}</p>
        <p className="small muted" role={refused ? 'alert' : undefined}>
          {refused ? read.message : summaryOf(read)}
        </p>
      </div>
      <IconButton icon="close" label={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}

function summaryOf({ source, posts }: ForumThread): string {
  const size = counted(posts.length, 'post');
  if (source === 'log' || posts.length === 0) return size;
  if (source === 'Discord') return `Discord, ${size}`;
  return `${source === 'JSON' ? '' : `${source}, `}${size}, #${posts[0]?.number} to #${posts.at(-1)?.number}`;
}

function PasteForm({ onAdd }: { onAdd: (source: Source) => void }): ReactElement {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<Refusal>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const source = textSource('Pasted posts', text);
    if (source.read instanceof Refusal) {
      setRefusal(source.read);
      return;
    }
    onAdd(source);
    setText('');
    setRefusal(undefined);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <TextArea
        label="Posts"
        hint="A page’s source, or one “Name: text” line for each post."
        placeholder={'Rue: [b]Vote: Quentin[/b]\nWren: **vote Rue**'}
        spellCheck={false}
        value={text}
        onChange={setText}
      />
      <Problem error={refusal} />
      <Button type="submit" icon="plus">
        Add these posts
      </Button>
    </form>
  );
}
