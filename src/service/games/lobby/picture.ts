import type { Game as GamePicture, GameSummary, Member as PublicMember } from '../../../protocol/api/games.ts';
import type { RulesSection } from '../../../protocol/rulebook.ts';
import { rulesetOf } from '../../../rulesets/registry.ts';
import { bookmarksOf } from '../../../store/notes.ts';
import { type Context, isoTime } from '../../context.ts';
import { playersOf } from '../play/dealing.ts';
import { dutiesOf } from '../play/duties.ts';
import { feedsOf, seesEverything, type Viewer } from '../state/access.ts';
import { type Game, type GameInfo, hostsOf, type Member } from '../state/game.ts';
import { visitGame } from '../state/loading.ts';
import { hooksOf } from '../state/venue.ts';

export function summaryOf(id: string, info: GameInfo, waitsFor: string[] = []): GameSummary {
  const { hosting, setup, kind, stage, phase, winner, clock, members } = info;
  return {
    id,
    title: hosting.title,
    rules: setup.rules,
    kind,
    stage,
    hosts: hostsOf(info).map(({ name }) => name),
    players: playersOf(info).length,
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
  const { info, play } = game;
  const now = context.clock.now();
  const bookmarks = viewer.account ? await bookmarksOf(context.store.db, id, viewer.account.id) : [];
  const feeds = feedsOf(game, member).map(({ sealed, last, ...feed }) => {
    const read = bookmarks.find((bookmark) => bookmark.feed === feed.id)?.read ?? 0;
    return { ...feed, posts: last - sealed, read: Math.max(Math.min(read, last) - sealed, 0) };
  });
  return {
    summary: summaryOf(id, info, dutiesOf(game, member)),
    hosting: info.hosting,
    setup: play.table.setup ?? info.setup,
    rulebook: info.imported?.head.rulebook ?? rulesetOf(info.setup.rules).book,
    commitment: info.commitment,
    seed: info.stage === 'over' ? game.seed : null,
    invitation: (member || info.imported) && info.kind !== 'practice' ? info.invitation : null,
    rematch: info.rematch,
    threadUrl: hooksOf(context, game).threadUrl?.(info) ?? null,
    members: info.members.map((each) => publicMember(game, each, now)),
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
  const { info, play } = (await visitGame(context, id, viewer)).game;
  return info.imported?.head.rulesPage ?? rulesetOf(info.setup.rules).rulesPage(play.table.setup ?? info.setup);
}
