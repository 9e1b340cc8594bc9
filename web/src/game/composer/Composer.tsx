import './composer.css';
import { lazy, type ReactElement, Suspense, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Feed, Game } from '../../../../src/protocol/api/games.ts';
import { LONGEST_POST } from '../../../../src/protocol/api/limits.ts';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { escapeMarkup } from '../../../../src/reader/markup.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { Markup } from '../thread/Markup.tsx';
import { useDraft } from './draft.ts';
import type { Format } from './FormatSheet.tsx';
import { MovesButton } from './MovesButton.tsx';
import { useFate, useSend } from './sending.ts';
import { useUpload } from './uploading.ts';
import { Verdicts } from './Verdicts.tsx';
import { completionsOf } from './writing.ts';

const FormatSheet = lazy(async () => ({ default: (await import('./FormatSheet.tsx')).FormatSheet }));

export function Composer({ feed, onPosted }: { feed: Feed; onPosted: (post: Post) => void }): ReactElement {
  const { game } = useGame();
  const { draft, write, called, answer } = useDraft(feed.id);
  const text = draft?.text ?? '';
  const box = useRef<HTMLTextAreaElement>(null);
  const [open, setOpen] = useState(false);
  const [rendered, setRendered] = useState(false);
  const [caret, setCaret] = useState(0);
  const [formatting, setFormatting] = useState(false);
  const { upload, uploading, problem, reset } = useUpload(feed.id, box, () => setRendered(true));
  const fate = useFate(feed);
  const send = useSend(feed, (post) => {
    setRendered(false);
    reset();
    onPosted(post);
  });
  // The box shuts once its text is known to be posted, unless its author has gone on typing.
  const isUnanswered = Boolean(draft?.unanswered);
  const [wasUnanswered, setWasUnanswered] = useState(isUnanswered);
  if (isUnanswered !== wasUnanswered) {
    setWasUnanswered(isUnanswered);
    if (!isUnanswered && !text) setOpen(false);
  }

  useEffect(() => {
    if (!called) return;
    answer();
    setOpen(true);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(text.length, text.length);
    box.current?.scrollTo(0, box.current.scrollHeight);
  });

  function replace(from: number, to: number, words: string, back = 0): void {
    flushSync(() => write(text.slice(0, from) + words + text.slice(to)));
    const at = from + words.length - back;
    box.current?.focus();
    box.current?.setSelectionRange(at, at);
    setCaret(at);
  }

  function wrap([before, after]: Format): void {
    // The box cannot take the focus while a dialog is open.
    flushSync(() => setFormatting(false));
    const { selectionStart: from = 0, selectionEnd: to = 0 } = box.current ?? {};
    replace(from, to, before + text.slice(from, to) + after, from === to ? after.length : 0);
  }

  function submit(): void {
    if (text.trim() && text.length <= LONGEST_POST && !fate.sending && !uploading) send();
  }

  const names = game.members.filter(({ standing, host }) => standing === 'player' || host).map(({ name }) => name);
  const completions = open ? completionsOf(text.slice(0, caret), names) : [];
  const prompt = promptFor(game, feed);

  return (
    <form
      className="composer"
      data-open={open}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Verdicts feed={feed} fate={fate} open={open} onSendVote={send} />
      {open && <Problem error={problem} />}
      {open && rendered && (
        <section className="composer-rendered" aria-label="How it will look">
          <Markup text={text} />
        </section>
      )}
      <div className="composer-line">
        <textarea
          ref={box}
          className="input"
          rows={open ? 3 : 1}
          aria-label={prompt}
          placeholder={`${prompt}…`}
          value={text}
          onFocus={() => setOpen(true)}
          onClick={() => setOpen(true)}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onChange={({ target }) => {
            write(target.value);
            setCaret(target.selectionStart);
            setOpen(true);
          }}
          onPaste={({ clipboardData }) => {
            // Words copied from a document may come with a picture of themselves.
            const [file] = clipboardData.getData('text/plain') ? [] : clipboardData.files;
            if (file) upload(file);
          }}
          onKeyDown={(event) => {
            if (event.key === 'Escape') setOpen(false);
            if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit();
          }}
        />
        {completions.length > 0 && (
          <div className="composer-names">
            {completions.map(({ name, from }) => (
              <Button
                key={name}
                small
                aria-label={`Complete the name ${name}`}
                onClick={() => replace(from, caret, escapeMarkup(name))}
              >
                {name}
              </Button>
            ))}
          </div>
        )}
        <div className="composer-tools">
          <MovesButton feed={feed} writing={open} />
          {open && (
            <>
              <IconButton
                small
                icon="bold"
                label="Bold"
                className="composer-extra"
                onClick={() => wrap(['[b]', '[/b]'])}
              />
              <IconButton
                small
                icon="plus"
                label="Add an image or formatting"
                aria-haspopup="dialog"
                busy={uploading}
                onClick={() => setFormatting(true)}
              />
              <IconButton
                small
                icon="eye"
                label="Show how it will look"
                aria-pressed={rendered}
                onClick={() => setRendered(!rendered)}
              />
              <IconButton small icon="chevron-down" label="Put the draft away" onClick={() => setOpen(false)} />
              <Button
                type="submit"
                variant="primary"
                small
                icon="send"
                busy={fate.sending}
                disabled={!text.trim() || uploading}
              >
                {feed.kind === 'thread' ? 'Post' : 'Send'}
              </Button>
            </>
          )}
        </div>
      </div>
      {formatting && (
        <Suspense>
          <FormatSheet onFormat={wrap} onImage={upload} onClose={() => setFormatting(false)} />
        </Suspense>
      )}
    </form>
  );
}

function promptFor({ hand, table }: Game, feed: Feed): string {
  if (feed.kind === 'pm') return 'Write to the organizer';
  if (feed.kind !== 'thread') return 'Write a message';
  if (hand?.voice === 'last-words' && !table.ending) return 'Write your last words';
  return hand?.voice === 'ghost' && !table.ending ? 'Haunt the thread, briefly' : 'Write a post';
}
