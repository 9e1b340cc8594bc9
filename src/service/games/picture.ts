import type { Account } from '../../protocol/api/accounts.ts';
import type { Game as GamePicture, GameSummary, Member as PublicMember, Stage } from '../../protocol/api/games.ts';
import type { Checked } from '../../protocol/api/index.ts';
import type { Rulebook, RulesSection } from '../../protocol/rulebook.ts';
import { rulesetOf, rulesets } from '../../rulesets/registry.ts';
import { gamesOf, type Listing, publicGames } from '../../store/games.ts';
import { bookmarksOf } from '../../store/jottings.ts';
import { type Context, isoTime } from '../context.ts';
import { feedsOf, seesEverything, type Viewer } from './access.ts';
import { playersOf } from './dealing.ts';
import { dutiesOf } from './duties.ts';
import { type Game, hostsOf, type Member, memberOf, type Sheet } from './game.ts';
import { readGame, visitGame } from './loading.ts';

const MOST_LISTED = 50;
export const UNFINISHED: readonly Stage[] = ['sign-ups', 'confirming', 'playing'];

export function listRulebooks(): Rulebook[] {
  return rulesets.map(({ book }) => book);
}

function summaryOf(id: string, sheet: Sheet, waitsFor: string[] = []): GameSummary {
  const { hosting, setup, kind, stage, phase, winner, clock, members } = sheet;
  return {
    id,
    title: hosting.title,
    rules: setup.rules,
    kind,
    stage,
    hosts: hostsOf(sheet).map(({ name }) => name),
    players: playersOf(sheet).length,
    cap: hosting.cap,
    phase,
    clock: { deadline: clock.deadline === null ? null : isoTime(clock.deadline), halt: clock.halt },
    winner,
    needsReplacement: members.some(({ vacancy }) => vacancy),
    waitsFor,
  };
}

function publicMember({ counters }: Game, member: Member, now: number): PublicMember {
  const { name, seat, standing, host, bot, confirmed, muted, prods, awayUntil, vacancy } = member;
  const activity = counters.activity[member.account];
  return {
    name,
    seat,
    standing,
    host,
    bot,
    confirmed,
    muted,
    awayUntil: awayUntil > now ? isoTime(awayUntil) : null,
    needsReplacement: vacancy !== null,
    posts: activity?.posts ?? 0,
    lastPost: activity ? isoTime(activity.last) : null,
    prods,
  };
}

export async function describeGame(context: Context, viewer: Viewer, id: string): Promise<GamePicture> {
  const { game, member } = await visitGame(context, id, viewer);
  const { sheet, play } = game;
  const now = context.clock.now();
  const bookmarks = viewer.account ? await bookmarksOf(context.store.db, id, viewer.account.id) : [];
  const feeds = feedsOf(game, member).map(({ first, last, ...feed }) => {
    const read = bookmarks.find((bookmark) => bookmark.feed === feed.id)?.read ?? 0;
    return { ...feed, posts: last, read: Math.min(Math.max(read, first - 1), last) };
  });
  return {
    summary: summaryOf(id, sheet, dutiesOf(game, member)),
    hosting: sheet.hosting,
    setup: play.table.setup ?? sheet.setup,
    rulebook: sheet.imported?.head.rulebook ?? rulesetOf(sheet.setup.rules).book,
    commitment: sheet.commitment,
    seed: sheet.stage === 'over' ? game.seed : null,
    invitation: (member || sheet.imported) && sheet.kind !== 'practice' ? sheet.invitation : null,
    rematch: sheet.rematch,
    threadUrl: sheet.relay?.threadUrl ?? null,
    members: sheet.members.map((each) => publicMember(game, each, now)),
    you: member
      ? { ...publicMember(game, member, now), spoiled: member.spoiled, inGraveyard: member.inGraveyard }
      : null,
    table: play.table,
    hand: play.hands.find(({ seat }) => seat === member?.seat) ?? null,
    hands: seesEverything(game, member) ? [...play.hands] : null,
    feeds,
    now: isoTime(now),
  };
}

export async function describeRules(context: Context, viewer: Viewer, id: string): Promise<RulesSection[]> {
  const { sheet, play } = (await visitGame(context, id, viewer)).game;
  return sheet.imported?.head.rulesPage ?? rulesetOf(sheet.setup.rules).rulesPage(play.table.setup ?? sheet.setup);
}

const listed = ({ game, sheet }: Listing): GameSummary => summaryOf(game, JSON.parse(sheet));

/** A game whose journal cannot be read is still listed, and hides no other. */
async function listedWithDuties(context: Context, account: Account, listing: Listing): Promise<GameSummary> {
  try {
    const game = await readGame(context, listing.game);
    return summaryOf(game.id, game.sheet, dutiesOf(game, memberOf(game.sheet, account)));
  } catch (fault) {
    context.log.fault('game not read', fault, { game: listing.game });
    return listed(listing);
  }
}

async function ownGames(context: Context, account: Account): Promise<GameSummary[]> {
  const { store, settings } = context;
  const running = await gamesOf(store.db, account.id, UNFINISHED, settings.limits.gamesPerAccount + MOST_LISTED);
  const finished = await gamesOf(store.db, account.id, ['over'], MOST_LISTED);
  const current = await Promise.all(running.map((listing) => listedWithDuties(context, account, listing)));
  return [...current, ...finished.map(listed)];
}

export async function listGames(context: Context, account: Account | null): Promise<Checked<'GET /games', 'response'>> {
  const yours = account ? await ownGames(context, account) : [];
  const stages = [...UNFINISHED, 'over'] as const;
  const listings = await Promise.all(stages.map((stage) => publicGames(context.store.db, stage, MOST_LISTED)));
  const others = listings
    .flat()
    .filter(({ game }) => !yours.some(({ id }) => id === game))
    .map(listed);
  const isOpen = ({ kind, stage, needsReplacement }: GameSummary): boolean =>
    kind !== 'relay' && (stage === 'sign-ups' || needsReplacement);
  return { yours, open: others.filter(isOpen), watchable: others.filter((game) => !isOpen(game)) };
}
