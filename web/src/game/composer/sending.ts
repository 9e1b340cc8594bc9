import { useIsMutating, useMutation, useQuery } from '@tanstack/react-query';
import type { Feed, Game } from '../../../../src/protocol/api/games.ts';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import type { Receipt } from '../../../../src/protocol/notice.ts';
import { type Answer, call, isRefusal } from '../../api/client.ts';
import { readDevice } from '../../api/device.ts';
import { randomHex } from '../../api/random.ts';
import { toast } from '../../ui/Toasts.tsx';
import { markRead } from '../bookmarks.ts';
import { receive, refreshSoon } from '../cache.ts';
import { useGame } from '../context.ts';
import { amendDraft, type Draft, draftName, useDraft, type VoteAlone } from './draft.ts';
import { repicked, unsentPart } from './writing.ts';

const SEND = 'POST /games/:game/feeds/:feed/posts';
const LOOK_UP = 'GET /games/:game/sent';
const LOOK_AGAIN_MS = 5000;

/** In the thread only votes: the receipt for a bluff tells of the role, and must not linger on screen. */
function missedIn({ table, hand }: Game, feed: Feed, receipts: Receipt[]): Receipt[] {
  // These warnings are in no PM.
  if (feed.kind === 'room' || (feed.kind === 'thread' && hand?.voice !== 'living')) return receipts;
  const isVote = ({ act }: Receipt): boolean => table.counts.some(({ ballot }) => ballot.id === act);
  return feed.kind === 'thread' ? receipts.filter((receipt) => !receipt.counted && isVote(receipt)) : [];
}

/** Takes a stored post out of the draft that it was sent from. What was typed since is a new draft. */
function settle(game: Game, feed: Feed, key: string, { post, receipts }: Answer<typeof SEND>): void {
  const name = draftName(game, feed.id);
  const draft = readDevice<Draft>(name);
  if (draft?.key !== key) return;
  const sent = post.text || (draft.unanswered ?? '');
  const { voteAlone } = draft;
  const rest = voteAlone?.text === sent ? repicked(draft.text, voteAlone.said, '') : unsentPart(draft.text, sent);
  const postedAs = rest === null ? post.number : undefined;
  const phase = game.table.phase?.number ?? 0;
  const next = { text: rest ?? draft.text, key: randomHex(), phase, postedAs, missed: missedIn(game, feed, receipts) };
  amendDraft(name, {}, next);
}

/** Sends a feed's draft. Its fate is written into the draft, so it is told whatever has left the screen meanwhile. */
export function useSend(feed: Feed, onPosted: (post: Post) => void): (voteAlone?: VoteAlone) => void {
  const { game, address } = useGame();
  const { name, draft, renew } = useDraft(feed.id);
  const { mutate } = useMutation({
    mutationKey: [name],
    mutationFn: ({ text, key, phase }: Draft) =>
      call(SEND, { params: { ...address.params, feed: feed.id }, body: { text, key, phase } }),
    onMutate({ text, voteAlone }) {
      amendDraft(name, { unanswered: text, voteAlone, failure: undefined });
      return game.feeds.find(({ id }) => id === `pm-${game.hand?.seat}`);
    },
    onSuccess(posted, { key }, pms) {
      const { post, receipts } = posted;
      settle(game, feed, key, posted);
      // The receipts go to the PMs too, where they are no news.
      const expected = feed.kind === 'thread' && receipts.every(({ counted }) => counted);
      if (expected && pms && pms.read >= pms.posts) markRead(address, pms.id, pms.posts + receipts.length);
      receive(address, { type: 'post', feed: feed.id, post });
      onPosted(post);
    },
    onError(error, sent) {
      refreshSoon();
      if (readDevice<Draft>(name)?.key !== sent.key) return;
      if (isRefusal(error, 'too-late')) renew();
      // A refusal answers this try alone. A conflict may be with one that was stored.
      const isOpen = isRefusal(error, 'unavailable') || isRefusal(error, 'conflict');
      amendDraft(name, { failure: error.message, unanswered: isOpen ? sent.text : sent.unanswered });
      if (!location.pathname.startsWith(`/games/${game.summary.id}`)) {
        toast(`What you wrote in ${game.summary.title} may not have been sent. Open the game to see.`, 'bad');
      }
    },
  });
  return (voteAlone) => draft && mutate(voteAlone ? { ...draft, text: voteAlone.text, voteAlone } : draft);
}

export type Fate = {
  sending: boolean;
  /** Whether the draft may be a post already. */
  inDoubt: boolean;
  /** What to tell its author, if the last send went wrong. */
  problem: string | null;
};

/** How a draft's last send stands. While that has had no answer, the server is asked whether it was stored. */
export function useFate(feed: Feed): Fate {
  const { game, address } = useGame();
  const { name, draft } = useDraft(feed.id);
  const sending = useIsMutating({ mutationKey: [name] }) > 0;
  const isOpen = Boolean(draft?.unanswered) && !sending;
  const key = draft?.key ?? '';
  const lookUp = useQuery({
    // A send that is still on its way shows, when it lands, as the feed growing.
    queryKey: [LOOK_UP, key, feed.posts, sending],
    async queryFn() {
      const { posted } = await call(LOOK_UP, { params: address.params, query: { key } });
      if (posted) {
        settle(game, feed, key, posted);
        toast('What you wrote had been sent after all.');
        refreshSoon();
      } else if (!readDevice<Draft>(name)?.text) amendDraft(name, { unanswered: undefined });
      return posted;
    },
    enabled: isOpen,
    refetchInterval: ({ state }) => state.status === 'error' && LOOK_AGAIN_MS,
    retry: false,
    gcTime: 0,
  });
  const inDoubt = isOpen && (lookUp.data !== null || lookUp.isFetching);
  return { sending, inDoubt: inDoubt || sending, problem: sending ? null : problemOf(draft, inDoubt) };
}

function problemOf(draft: Draft | null, inDoubt: boolean): string | null {
  if (!draft?.unanswered) return draft?.failure ?? null;
  if (inDoubt) return `${draft.failure ?? 'No answer came.'} This may not have been sent. A retry never posts twice.`;
  return `Not sent. ${draft.failure ?? 'It did not reach the server.'}`;
}
