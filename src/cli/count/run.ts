import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { CountOptions } from '../../forums/count/types.ts';
import { mergeThreads } from '../../forums/merging.ts';
import { summaryOfList } from '../../forums/players/explanation.ts';
import { type PlayerList, readPlayerList } from '../../forums/players/list.ts';
import { splitNames } from '../../forums/players/roster.ts';
import { type PostFormat, postOf } from '../../forums/report/posting.ts';
import { type CountSettings, playersOf, type Report, reportOn } from '../../forums/report/report.ts';
import { tableOf } from '../../forums/report/table.ts';
import { readThread } from '../../forums/sources/read-thread.ts';
import type { ForumThread } from '../../forums/thread.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printable } from '../../protocol/wording.ts';
import { printJson, readBytes, readText } from '../shared/io.ts';
import { fetchThread } from './fetching.ts';
import { settleNicknames } from './nicknames.ts';

export type CountFlags = CountOptions & {
  players?: string;
  hosts?: string[];
  out?: string[];
  notAVote?: number[];
  nickname?: string[];
  nicknameFile: string;
  format: 'table' | PostFormat | 'json';
  json?: boolean;
  maxPages: number;
};

const TIMEOUT = 30_000;

export async function runCount(sources: readonly string[], flags: CountFlags): Promise<void> {
  checkFlags(sources, flags);
  const list = flags.players === undefined ? undefined : await readList(flags.players);
  const parts: ForumThread[] = [];
  for (const source of new Set(sources)) parts.push(...(await readSource(source, flags)));
  const thread = mergeThreads(parts);
  const { rules, majority, from, to, teamLeader, plainVotes } = flags;
  const customs = {
    plainVotes,
    voteWords: flags.voteWords?.flatMap(splitNames),
    notVotes: flags.notAVote?.map((post) => ({ post })),
  };
  const [hosts, out] = [flags.hosts?.flatMap(splitNames), flags.out?.flatMap(splitNames)];
  const settings: CountSettings = { rules, majority, from, to, teamLeader, ...customs, list, hosts, out };
  const nicknames = await settleNicknames(flags.nicknameFile, flags.nickname ?? [], playersOf(thread, settings), tell);
  const report = reportOn(thread, { ...settings, nicknames });
  const understood = list ? summaryOfList({ players: report.players, hosts: [...list.hosts, ...(hosts ?? [])] }) : [];
  print(report, [...understood, ...offersIn(report, flags)], flags.json ? 'json' : flags.format);
}

function checkFlags(sources: readonly string[], { players, teamLeader, rules, nicknameFile }: CountFlags): void {
  if (nicknameFile === '-') throw new Refusal('invalid', 'Nicknames are written back, so give --nickname-file a file.');
  if (players === '-' && sources.includes('-')) {
    throw new Refusal('invalid', 'Standard input can hold the thread or the players, not both. Put one in a file.');
  }
  if (teamLeader && rules !== 'deathmatch') {
    throw new Refusal('invalid', 'Only Deathmatch has a Team Leader. Add --rules deathmatch.');
  }
}

function tell(message: string): void {
  console.error(printable(message));
}

/** A game needs two players, so a lone word is the name of a file. */
async function readList(given: string): Promise<PlayerList> {
  if (given === '-' || existsSync(given)) return readPlayerList(await readText(given));
  if (/[,;\n]/.test(given)) return readPlayerList(given);
  throw new Refusal(
    'invalid',
    `There is no file "${given}". Give --players a file, or names with commas between them.`,
  );
}

async function readSource(source: string, { maxPages, to }: CountFlags): Promise<ForumThread[]> {
  if (/^https?:\/\//i.test(source)) {
    return fetchThread(source, { maxPages, lastPost: to, timeout: TIMEOUT, wait: setTimeout, now: Date.now, tell });
  }
  const content = await readBytes(source);
  try {
    return [readThread(content)];
  } catch (error) {
    const name = source === '-' ? 'Standard input' : source;
    throw error instanceof Refusal ? new Refusal(error.code, `${name}: ${error.message}`) : error;
  }
}

function offersIn({ suggestsPlainVotes, days, firstPost }: Report, { from }: CountFlags): string[] {
  const starts = days.map(({ label, post }) => `${label}: --from ${post}`).join(', ');
  return [
    ...(suggestsPlainVotes ? ['Most votes here are not in bold. To count them, add --plain-votes.'] : []),
    ...(from === undefined && days.some(({ post }) => post > firstPost)
      ? [`To count from the start of a day: ${starts}.`]
      : []),
  ];
}

function print(report: Report, notes: readonly string[], format: CountFlags['format']): void {
  if (format === 'json') {
    printJson(report);
  } else if (format === 'table') {
    console.log(tableOf(report));
    if (notes.length > 0) console.log(`\n${notes.map(printable).join('\n')}`);
    if (report.doubts.some(({ written }) => written)) console.log('\nTo settle a name, add --nickname "WORD=PLAYER".');
  } else {
    console.log(postOf(report, format));
    for (const remark of [...notes, ...report.remarks]) tell(remark);
  }
}
