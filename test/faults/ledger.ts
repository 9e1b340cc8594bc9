import { expect } from 'vitest';
import { keyedDraws } from '../../src/engine/dice.ts';
import { verifyArchive } from '../../src/index.ts';
import type { Post } from '../../src/protocol/api/posts.ts';
import type { Receipt } from '../../src/protocol/notice.ts';
import { fill } from '../../src/protocol/wording.ts';
import { type Client, Refused } from '../support/client.ts';
import type { TestGame } from '../support/game.ts';
import type { Person } from '../support/server.ts';

export type Roll = (sides: number) => number;

/** One post, from its author's side. It has neither an answer nor a refusal while its fate is unknown to them. */
export type Attempt = {
  author: Person;
  feed: string;
  text: string;
  key: string;
  phase: number;
  vote?: { ballot: string; choice: number };
  answer?: { post: Post; receipts: Receipt[] };
  refusal?: string;
};

export function seededDice(seed: string): Roll {
  const draws = keyedDraws(seed, []);
  let rolls = 0;
  return (sides) => draws({ phase: 0, purpose: `roll ${rolls++}`, sides });
}

export async function wholeFeed(game: TestGame, reader: Client, feed = 'thread', after = 0): Promise<Post[]> {
  const { posts, later } = await game.page(reader, feed, { after });
  return later ? [...posts, ...(await wholeFeed(game, reader, feed, posts.at(-1).number))] : posts;
}

export function expectVerified(archive: unknown): void {
  const { verified, checks } = verifyArchive(archive);
  expect(Object.values(checks).flatMap(({ faults }) => faults)).toEqual([]);
  expect(verified).toBe(true);
}

/** What a game's players sent and were told, kept apart from the server so that the two can be compared. */
export class Ledger {
  attempts: Attempt[] = [];
  #written = 0;

  constructor(
    readonly game: TestGame,
    readonly roll: Roll = seededDice('a ledger'),
  ) {}

  get unanswered(): Attempt[] {
    return this.attempts.filter(({ answer, refusal }) => !answer && !refusal);
  }

  get acknowledged(): Attempt[] {
    return this.attempts.filter(({ answer }) => answer);
  }

  /** Writes, without sending them, some votes, orders and talk for each living player. Returns a list for each. */
  async compose(each: number): Promise<Attempt[][]> {
    const { game, roll } = this;
    const views = await Promise.all(game.players.map((player) => game.view(player)));
    const living = views.filter(({ hand }) => hand.voice === 'living');
    return living.map(({ table, hand }) => {
      const author = game.players[hand.seat];
      const others = living.map((view) => view.hand.seat).filter((seat) => seat !== hand.seat);
      const moves = [
        ...table.moves.filter(({ kind, channel }) => kind === 'vote' && channel === 'thread'),
        ...hand.moves.filter(({ kind, channel }) => kind === 'order' && channel === 'pm'),
      ];
      return Array.from({ length: each }, () => {
        const [move, choice] = [moves[roll(moves.length + 1)], others[roll(others.length)]];
        const names = { author: author.account.name, target: game.players[choice].account.name };
        const key = `attempt ${this.#written++}`;
        const attempt = {
          author,
          feed: move?.channel === 'pm' ? `pm-${hand.seat}` : 'thread',
          text: `${move ? fill(move.words, names) : 'Hmm.'}\n\nThis is ${key}.`,
          key,
          phase: table.phase.number,
          vote: move?.kind === 'vote' ? { ballot: move.act, choice } : undefined,
        };
        this.attempts.push(attempt);
        return attempt;
      });
    });
  }

  /** Sends a post or sends it again, at the author's own node or another. False if that left its fate unknown. */
  async send(attempt: Attempt, url: string = attempt.author.url): Promise<boolean> {
    const outcome = await this.game.post(attempt.author.at(url), attempt.text, attempt).catch((fault) => fault);
    const isUnreachable = outcome instanceof TypeError || outcome.code === 'unavailable';
    if (isUnreachable) return false;
    if (attempt.answer) expect(outcome, 'the answer to a retry').toEqual(attempt.answer);
    else if (outcome instanceof Refused && outcome.status < 500) attempt.refusal = outcome.code;
    else if (outcome instanceof Error) throw outcome;
    else attempt.answer = outcome;
    return true;
  }

  /** All the players at once, each sending theirs in turn until one goes unanswered. */
  async rush(lists: Attempt[][], urlOf?: (place: number) => string, afterEach?: () => unknown): Promise<void> {
    await Promise.all(
      lists.map(async (list, place) => {
        for (const attempt of list) {
          if (!(await this.send(attempt, urlOf?.(place)))) return;
          await afterEach?.();
        }
      }),
    );
  }

  async retry(url?: string): Promise<void> {
    const { unanswered } = this;
    const lists = this.game.players.map((player) => unanswered.filter(({ author }) => author === player));
    await this.rush(lists, () => url);
    expect(this.unanswered).toEqual([]);
  }

  /** Votes and passes deadlines until a side has won. */
  async playOut(): Promise<void> {
    while ((await this.game.view()).summary.stage !== 'over') {
      await this.rush(await this.compose(1));
      await this.game.reachDeadline();
    }
  }

  /** Ends the game if need be, and holds its record against the ledger. Returns how many phases it closed. */
  async audit(): Promise<number> {
    const { game } = this;
    expect(this.unanswered).toEqual([]);
    if ((await game.view()).summary.stage !== 'over') await game.desk({ action: 'call-off' });
    const archive = await game.host.call('GET /games/:game/archive', game.address);
    expectVerified(archive);
    const closings = archive.journal.filter(({ command }) => command.type === 'close');
    const notices = archive.journal.flatMap((entry) => entry.notices.map(({ notice }) => notice));
    const phases = notices.filter(({ type }) => type === 'phase-opened').map(({ phase }) => phase);
    const wasCalledOff = archive.journal.some(({ command }) => command.type === 'call-off');
    const closed = phases.map((_, index) => index + 1).slice(0, wasCalledOff ? -1 : undefined);
    expect(closings.map(({ command }) => command.phase)).toEqual(closed);

    this.#auditPosts(archive.feeds, phases);
    for (const closing of closings) this.#auditCounts(closing);
    return closings.length;
  }

  #auditPosts(feeds, phases): void {
    for (const { posts } of feeds) expect(posts.map(({ number }) => number)).toEqual(posts.map((_, at) => at + 1));
    const stored = feeds.flatMap(({ id, posts }) => posts.map((post) => ({ feed: id, post })));
    for (const { feed, text, key, answer, vote, phase } of this.attempts) {
      const copies = stored.filter(({ post }) => post.text === text);
      expect(copies, key).toEqual(answer ? [{ feed, post: answer.post }] : []);
      if (answer && (vote || feed !== 'thread')) expect(answer.post.phase, key).toBe(phases[phase - 1].label);
    }
  }

  /** A final count holds everyone's last acknowledged vote of its phase. Only a tie's extension carries older ones. */
  #auditCounts({ command, notices }): void {
    for (const { notice } of notices.filter(({ to, notice }) => to === 'all' && notice.type === 'counted')) {
      const cast = this.acknowledged
        .filter(({ phase, vote }) => phase <= command.phase && vote?.ballot === notice.ballot)
        .filter(({ answer }) => answer.receipts.some(({ counted }) => counted))
        .toSorted((one, other) => one.answer.post.number - other.answer.post.number);
      const latest = new Map(cast.map((attempt) => [attempt.answer.post.seat, attempt]));
      const owed = [...latest]
        .filter(([seat, { phase }]) => phase === command.phase || notice.votes.some(({ voter }) => voter === seat))
        .map(([voter, { vote, answer }]) => ({ voter, choice: vote.choice, post: answer.post.number }));
      const byVoter = (one, other) => one.voter - other.voter;
      expect(notice.votes.toSorted(byVoter)).toMatchObject(owed.toSorted(byVoter));
    }
  }
}
