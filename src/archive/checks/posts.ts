import { evolve, type State, undealt } from '../../engine/state.ts';
import type { Post } from '../../protocol/api/posts.ts';
import type { CommandOf } from '../../protocol/command.ts';
import type { Phrase } from '../../protocol/declaration.ts';
import { pmFeed, roomFeed, THREAD } from '../../protocol/feeds.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { counted } from '../../protocol/wording.ts';
import { quoted } from '../difference.ts';
import type { Archive } from '../format.ts';
import { checkEdits } from './edits.ts';
import { Findings } from './findings.ts';
import { type Places, placeMail } from './mail.ts';
import { type Heard, otherReading } from './rereading.ts';

type Grammar = readonly Phrase[];

const BEARS_ON_READING = ['dealt', 'phase-opened', 'renamed', 'eliminated', 'ended'];

/** Holds the posts against the journal. Without a grammar, only the organizer's can be. */
export function checkPosts(archive: Archive, grammar: Grammar | undefined): Findings {
  const findings = new Findings();
  findings.checked = archive.feeds.reduce((sum, { posts }) => sum + posts.length, 0);
  const places = placeMail(archive, findings);
  checkRemovals(archive, findings);
  checkEdits(archive, findings);
  if (archive.kind === 'relay') {
    findings.remarks.push('The thread of a relay game is on a forum. Compare the votes with the posts there.');
  } else if (grammar && findings.check.passed) {
    // People's posts are placed in the game by the organizer's posts around them.
    rereadPosts(archive, grammar, places, findings);
  }
  return findings;
}

function checkRemovals({ journal, feeds }: Archive, findings: Findings): void {
  const notes = journal.flatMap(({ command }) => (command.type === 'note' ? [command] : []));
  const onRecord = new Set(notes.map(({ action, text }) => action === 'remove-post' && text.match(/#\d+/)?.[0]));
  const inPrivate = new Set(notes.map(({ action, text }) => action === 'remove-private-post' && text.split(': ')[1]));
  let removals = 0;
  for (const { id, posts } of feeds) {
    for (const { number } of posts.filter(({ removed }) => removed !== null)) {
      if (id === THREAD ? onRecord.has(`#${number}`) : inPrivate.has(`${id} #${number}`)) removals++;
      else
        findings.fault(
          `The journal does not say that ${id} #${number} was removed.`,
          `it shows post #${number} as removed, which the host never did`,
        );
    }
  }
  const who = notes.some(({ text }) => text.startsWith('A moderator removed')) ? 'The host or a moderator' : 'The host';
  if (removals > 0) findings.remarks.push(`${who} removed ${counted(removals, 'post')}, whose words are not kept.`);
}

function rereadPosts({ journal, feeds }: Archive, grammar: Grammar, places: Places, findings: Findings): void {
  const postsIn = new Map(feeds.map(({ id, posts }) => [id, posts]));
  const thread = postsIn.get(THREAD) ?? [];
  const lastDeal = journal.findLastIndex(({ command }) => command.type === 'deal');
  let state = undealt;
  let passed = 0;
  let entry = 0;
  const readOtherwise: string[] = [];

  const nameOf = ({ seat, channel }: Pick<Heard, 'seat' | 'channel'>, number: number): string =>
    [
      `${state.seats[seat]?.name ?? 'a stranger'}'s`,
      state.phase.number > 0 && state.phase.label,
      channel === 'pm' ? 'PM' : `post #${number}`,
    ]
      .filter(Boolean)
      .join(' ');
  const reread = (feed: string, post: Post, heard: Heard): void => {
    const isRead = post.removed === null && !(heard.channel === 'thread' && state.seats[heard.seat]?.fate);
    const other = isRead ? otherReading(post.text, heard, state, grammar) : null;
    const fault = wrongAuthor(post, heard.seat, state) ?? (other?.isFault ? other : null);
    if (fault)
      findings.fault(
        `The post at ${feed} #${post.number} ${fault.text}`,
        `${nameOf(heard, post.number)} ${fault.gist}`,
        entry,
      );
    else if (other) readOtherwise.push(`${feed} #${post.number}`);
  };
  const passTalkBefore = (number: number): void => {
    for (const post of thread.slice(passed, number - 1)) {
      if (post.seat === null || state.stage === 'over') continue;
      if (state.seats[post.seat]?.fate)
        findings.fault(
          `The journal lacks the dead player's post at thread #${post.number}.`,
          `post #${post.number} is by a player who was dead by then`,
          entry,
        );
      else reread(THREAD, post, { seat: post.seat, channel: 'thread', declarations: [] });
    }
    passed = Math.max(passed, number);
  };
  const findMessage = (say: CommandOf<'say'>, index: number, time: string): void => {
    // A PM stands just before its receipts.
    const feed = say.channel === 'thread' ? THREAD : say.room ? roomFeed(say.room) : pmFeed(say.seat);
    const number = feed === pmFeed(say.seat) ? (places.get(feed)?.get(index) ?? 0) - 1 : (say.post ?? 0);
    const post = postsIn.get(feed)?.[number - 1];
    if (post?.time === time && (feed !== THREAD || number > passed)) {
      if (feed === THREAD) passTalkBefore(number);
      reread(feed, post, say);
    } else if (feed === THREAD || index > lastDeal) {
      findings.fault(
        `The message that entry ${index + 1} records is not in ${feed}.`,
        `${nameOf(say, number)} was moved or taken out`,
        entry,
      );
    }
  };

  for (const [index, { time, command, facts }] of journal.entries()) {
    if (findings.full) return;
    entry = index + 1;
    if (command.type === 'say') findMessage(command, index, time);
    // A deal is announced by the entry after it.
    const announcement = places.get(THREAD)?.get(command.type === 'deal' ? index + 1 : index);
    if (announcement) passTalkBefore(announcement);
    state = facts.filter(({ type }) => BEARS_ON_READING.includes(type)).reduce(evolve, state);
  }
  if (readOtherwise.length > 0) {
    findings.remarks.push(
      `This release reads ${counted(readOtherwise.length, 'post')} differently from the one that the game was played on, ` +
        `such as ${readOtherwise[0]}. The reading at the time stands.`,
    );
  }
}

function wrongAuthor(post: Post, seat: SeatId, { seats }: State): { text: string; gist: string } | null {
  const name = seats[seat]?.name;
  if (name === post.author && (post.seat ?? seat) === seat) return null;
  return {
    text: `bears the name ${quoted(post.author)}, but is from the seat of ${quoted(name)}.`,
    gist: name === post.author ? "is put under another's seat" : `bears the name ${quoted(post.author)}`,
  };
}
