import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { LONGEST_POST } from '../../src/protocol/api/limits.ts';
import { milliseconds, type Row, range } from '../figures.ts';
import { archiveWith, distinctWords, LARGEST_UPLOAD, LONG_LINK, TALK, thread } from './inputs.ts';
import { largestRequests } from './largest.ts';
import { accepted, json, type Stage, setStage } from './stage.ts';

const LONGEST_WAIT_MS = 100;

/** `prepare` is not measured. It gives the work that is. */
type Case = { measure: string; prepare(stage: Stage): Promise<() => Promise<unknown>> };

async function relayed({ send, relay }: Stage, sources: Buffer): Promise<void> {
  const { text } = await accepted(send('POST', `/games/${relay}/relay/posts`, sources));
  for (const { refusal } of JSON.parse(text)) assert.equal(refusal, null);
}

async function imported({ send }: Stage, archive: Buffer): Promise<string> {
  return JSON.parse((await accepted(send('POST', '/imports', archive))).text).id;
}

function posted({ send, game }: Stage, text: string): Promise<unknown> {
  return accepted(send('POST', `/games/${game.id}/feeds/thread/posts`, json({ text, phase: 1, key: randomUUID() })));
}

function relaying(measure: string, text: () => string): Case {
  return {
    measure,
    async prepare(stage) {
      const sources = json({ sources: [{ text: text() }] });
      return () => relayed(stage, sources);
    },
  };
}

/** The archive is imported, and read in each of these ways. */
function importing(measure: string, archive: () => object, reads: string[] = []): Case {
  return {
    measure,
    async prepare(stage) {
      const file = json(archive());
      return async () => {
        const id = await imported(stage, file);
        for (const read of reads) await accepted(stage.send('GET', `/games/${id}${read}`));
      };
    },
  };
}

function searching(measure: string, text: (post: number) => string): Case {
  return {
    measure,
    prepare: async (stage) => async () => {
      for (const post of range(55)) await posted(stage, text(post));
      const path = `/games/${stage.game.id}/feeds/thread/posts?search=herring`;
      for (const _ of range(3)) await accepted(stage.send('GET', path, undefined, null));
    },
  };
}

const EVERY_READ = ['', '/archive', '/archive/page', '/proof', '/recap', '/notices', '/feeds/thread/posts?search=none'];

const CASES: Record<string, Case> = {
  relay: relaying('a relay import of 30,000 posts', () => thread(30_000)),
  'relay-preview': {
    measure: 'a preview of the same',
    async prepare({ send, relay }) {
      const sources = json({ sources: [{ text: thread(30_000) }] });
      return () => accepted(send('POST', `/games/${relay}/relay/preview`, sources));
    },
  },
  'relay-sources': {
    measure: '90 one-line sources onto 5,000 posts',
    async prepare(stage) {
      await relayed(stage, json({ sources: [{ text: thread(5000) }] }));
      const sources = json({ sources: range(90).map((line) => ({ text: `Ann: Line ${line}` })) });
      return () => relayed(stage, sources);
    },
  },
  'relay-largest': relaying('a relay import of 32 MB', () =>
    thread(15_000, TALK.repeat(16)).padEnd(LARGEST_UPLOAD - 500_000),
  ),
  import: importing('importing 10,000 posts', () => archiveWith(10_000, (post) => `${TALK} ${post}`)),
  words: importing('importing and indexing 5 MB of distinct words', () => archiveWith(250, distinctWords)),
  'live-words': {
    measure: 'posting and indexing 64 full posts of distinct words',
    prepare: async (stage) => async () => {
      for (const post of range(64)) await posted(stage, distinctWords(post));
    },
  },
  export: importing('importing and exporting 20,000 posts', () => archiveWith(20_000, () => TALK), EVERY_READ),
  links: importing(
    'importing and exporting 200 posts of one long link',
    () => archiveWith(200, () => LONG_LINK),
    EVERY_READ,
  ),
  'import-largest': importing(
    'importing and exporting 32 MB',
    () => archiveWith(1600, () => ''.padEnd(LONGEST_POST, TALK)),
    EVERY_READ,
  ),
  removal: {
    measure: 'removing an import of 20,000 posts',
    async prepare(stage) {
      const id = await imported(stage, json(archiveWith(20_000, (post) => `${TALK} ${post}`)));
      await stage.longestWait(async () => {});
      return () => accepted(stage.send('DELETE', `/imports/${id}`));
    },
  },
  search: searching('a signed-out search of 55 posts of U+FDFA', () => '\uFDFA'.repeat(LONGEST_POST)),
  'search-kana': searching('the same of U+3316, which is six kana', () => '\u3316'.repeat(LONGEST_POST)),
  routes: {
    measure: 'the largest request to every route',
    async prepare(stage) {
      const requests = largestRequests(stage);
      return async () => {
        for (const { method, path, body } of requests) {
          const { status, text } = await stage.send(method, path, body);
          assert.ok(status < 500 && status !== 401 && !text.includes(' KB'), `${method} ${path.slice(0, 80)}: ${text}`);
        }
      };
    },
  },
};

async function measureStall({ measure, prepare }: Case): Promise<Row[]> {
  const stage = await setStage();
  const wait = await stage.longestWait(await prepare(stage));
  const target = { text: `under ${LONGEST_WAIT_MS} ms`, met: wait < LONGEST_WAIT_MS };
  return [{ measure: `Longest wait during ${measure}`, result: milliseconds(wait), target }];
}

export const stallMeasures = Object.fromEntries(
  Object.entries(CASES).map(([name, each]) => [`stalls:${name}`, () => measureStall(each)]),
);
