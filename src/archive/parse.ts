import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { REVISION } from '../engine/revision.ts';
import { checkEarly } from '../protocol/checking.ts';
import { jsonExcess } from '../protocol/json.ts';
import { Refusal } from '../protocol/refusal.ts';
import { firstDifference, quoted } from './difference.ts';
import { Archive, FORMAT, VERSION } from './format.ts';
import { revisionDealt } from './revisions.ts';

/** No rulebook seats more, and no step of a game records more facts. They keep a made-up file quick to refuse. */
const MOST_SEATS = 100;
const MOST_FACTS = 1000;

const WHERE_FROM = 'Use the .json file that a finished game offers at its ending.';

/** A file that says it is an archive is one, however badly it has been treated since. */
export type Reading = { archive: Archive } | { damage: string };

/** Takes a file's bytes, its text or its parsed JSON. Refuses what does not claim to be an archive of this version. */
export function readArchive(source: unknown): Reading {
  const text = source instanceof Uint8Array ? legacyHookDecode(source, 'utf-8') : source;
  const json = typeof text === 'string' ? parseJson(text.trim()) : text;
  const { format, version } = (json ?? {}) as { format?: unknown; version?: unknown };
  if (format !== FORMAT) throw new Refusal('invalid', `This is JSON, but not a Deathpost archive. ${WHERE_FROM}`);
  if (typeof version === 'number' && version > VERSION) {
    throw new Refusal(
      'invalid',
      `This archive is of format version ${version}, and this Deathpost reads up to version ${VERSION}. Upgrade it.`,
    );
  }
  const { data: archive, error } = checkEarly(Archive, json);
  if (!archive)
    return { damage: `${quoted(error?.issues[0]?.path.join('.'))} is missing, or is not as the format has it.` };
  if (archive.journal.some((entry) => (revisionDealt(entry) ?? 0) > REVISION)) {
    throw new Refusal('invalid', 'This game was played under later rules than this Deathpost has. Upgrade it.');
  }
  const stray = firstDifference(json, archive);
  if (stray) return { damage: `${quoted(stray.path)} has been added: the format has no such field.` };
  return isOutsize(archive) ? { damage: 'It holds more seats, or a longer step, than any game has.' } : { archive };
}

function parseJson(text: string): unknown {
  const excess = /^[{[]/.test(text) && jsonExcess(text);
  if (excess) throw new Refusal('invalid', `This JSON ${excess}, so it is not a Deathpost archive. ${WHERE_FROM}`);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('invalid', whyNotJson(text));
  }
}

function whyNotJson(text: string): string {
  if (text === '') return `This file is empty. ${WHERE_FROM}`;
  if (text.startsWith('<')) return `This is a web page, which is for reading and cannot be verified. ${WHERE_FROM}`;
  if (text.includes(FORMAT)) return 'This archive is not whole JSON: it may have been cut short. Download it again.';
  return `This is not JSON, so it is not a Deathpost archive. ${WHERE_FROM}`;
}

function isOutsize({ journal, feeds }: Archive): boolean {
  if (feeds.some(({ posts }) => posts.some(({ seat }) => (seat ?? 0) >= MOST_SEATS))) return true;
  return journal.some(
    ({ command, facts, notices }) =>
      facts.length > MOST_FACTS ||
      (command.type === 'deal' && command.players.length > MOST_SEATS) ||
      facts.some((fact) => fact.type === 'dealt' && fact.seats.length > MOST_SEATS) ||
      notices.some(
        ({ to, notice }) =>
          (typeof to === 'number' && to >= MOST_SEATS) ||
          (notice.type === 'dealt' && notice.players.length > MOST_SEATS) ||
          (notice.type === 'voted' && (notice.vote ?? notice).voter >= MOST_SEATS),
      ),
  );
}
