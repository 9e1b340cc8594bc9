import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { milliseconds, type Row, timed } from '../figures.ts';
import { BUILT_COMMAND } from '../site.ts';
import { emptyJournal, LARGEST_UPLOAD, zeros } from './inputs.ts';
import { type Answer, HEAP_CAP, json, type Stage, setStage } from './stage.ts';

const LONGEST_REFUSAL_MS = 2000;

type Measure = () => Promise<Row[]>;

function rowOf(measure: string, time: number): Row {
  const target = { text: 'under 2 s', met: time < LONGEST_REFUSAL_MS };
  return { measure: `Refusing ${measure}`, result: milliseconds(time), target };
}

/** A relay import refuses each source by itself, in an answer that is a success. */
function isRefusal({ status, text }: Answer): boolean {
  return status === 200 ? typeof JSON.parse(text)[0]?.refusal === 'string' : status >= 400 && status < 500;
}

function byServer(measure: string, route: 'import' | 'relay', bodyOf: () => Buffer, asGuest = false): Measure {
  return async () => {
    const stage: Stage = await setStage();
    const [path, body] = [route === 'import' ? '/imports' : `/games/${stage.relay}/relay/posts`, bodyOf()];
    let time = Number.NaN;
    const wait = await stage.longestWait(async () => {
      time = await timed(async () => {
        const answer = await stage.send('POST', path, body, asGuest ? stage.guest : undefined);
        assert.ok(isRefusal(answer), answer.text);
      });
    });
    const target = { text: 'under 2 s; wait under 100 ms', met: time < LONGEST_REFUSAL_MS && wait < 100 };
    return [{ ...rowOf(measure, time), result: `${milliseconds(time)}; longest wait ${milliseconds(wait)}`, target }];
  };
}

/** `input` gives the text, or an open file. */
function byCommand(measure: string, command: string, input: () => string | number): Measure {
  return async () => {
    const given = input();
    const stdin = typeof given === 'string' ? { input: given } : { stdio: [given, 'pipe' as const, 'pipe' as const] };
    const time = await timed(async () => {
      const run = spawnSync(process.execPath, [HEAP_CAP, fileURLToPath(BUILT_COMMAND), command, '-'], stdin);
      const isRefused = run.status === 2 || (run.status === 1 && run.stdout.includes('DOES NOT verify'));
      assert.ok(isRefused, `${command} ended with ${run.status ?? run.signal}: ${run.stderr}`);
    });
    return [rowOf(`${measure}, in \`${command}\``, time)];
  };
}

const zeroPosts = (): string => `{"posts":${zeros(3_000_000)}}`;
const tinyValues = (): Buffer => Buffer.from(`{"sources":[${'{},'.repeat(LARGEST_UPLOAD / 3)}{}]}`);

export const refusalMeasures: Record<string, Measure> = {
  'refusals:zeros': byServer('a relay source of 3 million zeros', 'relay', () =>
    json({ sources: [{ text: zeroPosts() }] }),
  ),
  'refusals:sources': byServer('32 MB of empty relay sources', 'relay', tinyValues),
  'refusals:journal': byServer('an import with a journal of a million `{}`', 'import', () => json(emptyJournal(1e6))),
  'refusals:short-journal': byServer('a journal of 100,000 `{}`, which is parsed', 'import', () =>
    json(emptyJournal(1e5)),
  ),
  'refusals:guest': byServer("a guest's import of 32 MB", 'import', tinyValues, true),
  'refusals:count': byCommand('3 million zeros', 'count', zeroPosts),
  'refusals:verify': byCommand('a journal of a million `{}`', 'verify', () => JSON.stringify(emptyJournal(1e6))),
  'refusals:resolve': byCommand('1 MB of `[`', 'resolve', () => '['.repeat(1e6)),
  'refusals:endless': byCommand('input without end', 'count', () => openSync('/dev/zero', 'r')),
};
