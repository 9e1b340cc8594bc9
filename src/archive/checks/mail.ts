import { evolve, undealt } from '../../engine/state.ts';
import { unquotedNotice } from '../../engine/unquoted.ts';
import type { Post } from '../../protocol/api/posts.ts';
import { feedOfNotice, pmFeed, THREAD } from '../../protocol/feeds.ts';
import type { Addressed } from '../../protocol/notice.ts';
import { firstDifference } from '../difference.ts';
import type { Archive } from '../format.ts';
import { dealsIn, stageAt } from '../summary.ts';
import type { Findings } from './findings.ts';
import { departure } from './statements.ts';

/** For each feed, the number of the first post that each journal entry put there, by the entry's index. */
export type Places = Map<string, Map<number, number>>;

type Sent = { index: number; time: string; notice: Addressed['notice']; isDue: boolean };

function feedName({ journal }: Archive, feed: string): string {
  const player = dealsIn(journal)
    .at(-1)
    ?.players.find((_, seat) => pmFeed(seat) === feed);
  return player ? `${player.name}'s PMs` : feed === THREAD ? 'the thread' : 'a private room';
}

function gistOf(archive: Archive, feed: string, { index, notice }: Sent, post: Post | undefined): string {
  const { journal, rulebook: book } = archive;
  if (notice.type === 'counted' && post?.notice?.type === 'counted') {
    const facts = journal.slice(0, index).flatMap((entry) => entry.facts);
    const state = facts
      .filter(({ type }) => ['dealt', 'renamed', 'phase-opened'].includes(type))
      .reduce(evolve, undealt);
    const shown = { facts: [], notices: [{ to: 'all' as const, notice: post.notice }] };
    const change = departure({ ...state, book }, shown, { facts: [], notices: [{ to: 'all', notice }] });
    if (change) return change;
  }
  return `a message of the organizer in ${feedName(archive, feed)}, from ${stageAt(journal, index)}, was changed or taken out`;
}

function mailByFeed({ journal }: Archive): Map<string, Sent[]> {
  const mail = new Map<string, Sent[]>();
  const lastDeal = journal.findLastIndex(({ command }) => command.type === 'deal');
  for (const [index, { time, notices }] of journal.entries()) {
    for (const addressed of notices) {
      const feed = feedOfNotice(addressed);
      if (!feed) continue;
      const { to, notice } = addressed;
      // A vote that shows in the count needs no receipt by PM, and a redeal may clear the PMs.
      const showsInCount = notice.type === 'receipt' && notice.receipt.counted && notice.receipt.channel === 'thread';
      const sent = mail.get(feed) ?? [];
      sent.push({ index, time, notice, isDue: to === 'all' || (index >= lastDeal && !showsInCount) });
      mail.set(feed, sent);
    }
  }
  return mail;
}

/** The organizer's posts must be the journal's notices: all of them, in order, and each to whom it was addressed. */
export function placeMail(archive: Archive, findings: Findings): Places {
  const mail = mailByFeed(archive);
  const feeds = new Map(archive.feeds.map(({ id, posts }) => [id, posts]));
  const ids = [...new Set([...feeds.keys(), ...mail.keys()])];
  return new Map(ids.map((id) => [id, placeInFeed(archive, id, feeds.get(id) ?? [], mail.get(id) ?? [], findings)]));
}

function placeInFeed(
  archive: Archive,
  feed: string,
  posts: Post[],
  mail: Sent[],
  findings: Findings,
): Map<number, number> {
  const places = new Map<number, number>();
  const left = posts.filter(({ kind, notice }) => kind === 'organizer' || notice !== null);
  for (const sent of mail.toReversed()) {
    const { index, time, notice, isDue } = sent;
    const post = left.at(-1);
    const expected = {
      ...post,
      kind: 'organizer',
      seat: null,
      time,
      text: '',
      notice: unquotedNotice(notice),
      removed: null,
    };
    if (post?.notice && !firstDifference({ ...post, notice: unquotedNotice(post.notice) }, expected)) {
      places.set(index, post.number);
      left.pop();
    } else if (isDue) {
      const place = post ? `${feed} #${post.number}` : feed;
      findings.fault(
        `What the organizer said in entry ${index + 1} is missing or changed at ${place}.`,
        gistOf(archive, feed, sent, post),
      );
      return places;
    }
  }
  const extra = left.at(-1);
  if (extra)
    findings.fault(
      `The organizer's post at ${feed} #${extra.number} is not in the journal.`,
      `the organizer never sent #${extra.number} in ${feedName(archive, feed)}`,
    );
  return places;
}
