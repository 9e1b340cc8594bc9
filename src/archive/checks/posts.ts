import { evolve, rosterOf, type State, undealt } from '../../engine/state.ts';
import type { Post } from '../../protocol/api/posts.ts';
import type { CommandOf } from '../../protocol/command.ts';
import type { Channel, Declaration, Phrase } from '../../protocol/declaration.ts';
import { pmFeed, THREAD } from '../../protocol/feeds.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { counted } from '../../protocol/wording.ts';
import { readDeclarations } from '../../reader/declarations.ts';
import { quoted } from '../difference.ts';
import type { Archive } from '../format.ts';
import { Findings } from './findings.ts';
import { type Places, placeMail } from './mail.ts';

type Grammar = readonly Phrase[];
/** What the journal says of a post: whose it is, and what it declared. */
type Heard = { seat: SeatId; channel: Channel; declarations: readonly Declaration[] };

const CHANGES_ROSTER = ['dealt', 'renamed', 'eliminated', 'ended'];

/** Holds the posts against the journal. Without a grammar, only the organizer's can be. */
export function checkPosts(archive: Archive, grammar: Grammar | undefined): Findings {
  const findings = new Findings();
  findings.checked = archive.feeds.reduce((sum, { posts }) => sum + posts.length, 0);
  const places = placeMail(archive, findings);
  checkRemovals(archive, findings);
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
  let removals = 0;
  for (const { id, posts } of feeds) {
    for (const { number } of posts.filter(({ removed }) => removed !== null)) {
      if (id === THREAD && onRecord.has(`#${number}`)) removals++;
      else findings.fault(`The journal does not say that ${id} #${number} was removed.`);
    }
  }
  if (removals > 0) findings.remarks.push(`The host removed ${counted(removals, 'post')}, whose words are not kept.`);
}

function rereadPosts({ journal, feeds }: Archive, grammar: Grammar, places: Places, findings: Findings): void {
  const postsIn = new Map(feeds.map(({ id, posts }) => [id, posts]));
  const thread = postsIn.get(THREAD) ?? [];
  const lastDeal = journal.findLastIndex(({ command }) => command.type === 'deal');
  let state = undealt;
  let passed = 0;

  const reread = (feed: string, post: Post, heard: Heard): void => {
    const fault = faultIn(post, heard, state, grammar);
    if (fault) findings.fault(`The post at ${feed} #${post.number} ${fault}`);
  };
  const passTalkBefore = (number: number): void => {
    for (const post of thread.slice(passed, number - 1)) {
      if (post.seat === null || state.stage === 'over') continue;
      if (state.seats[post.seat]?.fate)
        findings.fault(`The journal lacks the dead player's post at thread #${post.number}.`);
      else reread(THREAD, post, { seat: post.seat, channel: 'thread', declarations: [] });
    }
    passed = Math.max(passed, number);
  };
  const findMessage = (say: CommandOf<'say'>, index: number, time: string): void => {
    // A PM stands just before its receipts.
    const feed = say.channel === 'thread' ? THREAD : pmFeed(say.seat);
    const number = say.channel === 'thread' ? (say.post ?? 0) : (places.get(feed)?.get(index) ?? 0) - 1;
    const post = postsIn.get(feed)?.[number - 1];
    if (post?.time === time && (feed !== THREAD || number > passed)) {
      if (feed === THREAD) passTalkBefore(number);
      reread(feed, post, say);
    } else if (feed === THREAD || index > lastDeal) {
      findings.fault(`The message that entry ${index + 1} records is not in ${feed}.`);
    }
  };

  for (const [index, { time, command, facts }] of journal.entries()) {
    if (findings.full) return;
    if (command.type === 'say') findMessage(command, index, time);
    // A deal is announced by the entry after it.
    const announcement = places.get(THREAD)?.get(command.type === 'deal' ? index + 1 : index);
    if (announcement) passTalkBefore(announcement);
    state = facts.filter(({ type }) => CHANGES_ROSTER.includes(type)).reduce(evolve, state);
  }
}

function faultIn(post: Post, { seat, channel, declarations }: Heard, state: State, grammar: Grammar): string | null {
  const author = state.seats[seat];
  if (author?.name !== post.author || (post.seat ?? seat) !== seat) {
    return `bears the name ${quoted(post.author)}, but is from the seat of ${quoted(author?.name)}.`;
  }
  if (post.removed !== null || (channel === 'thread' && author.fate !== null)) return null;
  const players = rosterOf(state);
  const found = readDeclarations(post.text, { grammar, players, author: seat, channel });
  if (agree(declarations, found)) return null;
  const inWords = (list: readonly Declaration[]): string =>
    list.map(({ act, choice }) => `${act ?? 'order'}: ${players[Number(choice)]?.name ?? choice}`).join(', ') ||
    'nothing';
  return `reads as ${quoted(inWords(found))}, but the journal has ${quoted(inWords(declarations))}.`;
}

/** A later reader may make out a name that once was unclear. That counted for nothing then, and its author was told. */
function agree(recorded: readonly Declaration[], found: readonly Declaration[]): boolean {
  const wereUnclear = new Set(recorded.filter(({ choice }) => choice === 'unclear').map(({ said }) => said));
  const gist = (list: readonly Declaration[]): string =>
    list
      .filter(({ choice, said }) => choice !== 'unclear' && !wereUnclear.has(said))
      .map(({ act, choice, bold }) => `${act} ${choice} ${bold}`)
      .join();
  return gist(recorded) === gist(found);
}
