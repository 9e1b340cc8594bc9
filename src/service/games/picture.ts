import type { Game as GamePicture, GameSummary, Member as PublicMember } from '../../protocol/api/games.ts';
import type { RulesSection } from '../../protocol/rulebook.ts';
import { rulesetOf } from '../../rulesets/registry.ts';
import { bookmarksOf } from '../../store/jottings.ts';
import { type Context, isoTime } from '../context.ts';
import { feedsOf, seesEverything, type Viewer } from './access.ts';
import { playersOf } from './dealing.ts';
import { dutiesOf } from './duties.ts';
import { type Game, hostsOf, type Member, type Sheet } from './game.ts';
import { visitGame } from './loading.ts';

export function summaryOf(id: string, sheet: Sheet, waitsFor: string[] = []): GameSummary {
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
  const feeds = feedsOf(game, member).map(({ sealed, last, ...feed }) => {
    const read = bookmarks.find((bookmark) => bookmark.feed === feed.id)?.read ?? 0;
    return { ...feed, posts: last - sealed, read: Math.max(Math.min(read, last) - sealed, 0) };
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
