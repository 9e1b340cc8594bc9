import { setupCommitmentTo } from '../../../engine/dice.ts';
import type { Desk, Game as GamePicture, GameSummary, Rulings } from '../../../protocol/api/games.ts';
import type { RulesSection } from '../../../protocol/rulebook.ts';
import { seatsIn } from '../../../protocol/seats.ts';
import { publicSetup, rulesetFor } from '../../../rulesets/registry.ts';
import { accountBy } from '../../../store/accounts.ts';
import { bookmarksOf } from '../../../store/notes.ts';
import type { DeskPicture } from '../../../view/desk.ts';
import { type Context, isoTime } from '../../context.ts';
import { playersOf, seatsOnOffer } from '../play/dealing.ts';
import { dutiesOf } from '../play/duties.ts';
import { feedsOf, seesEverything, type Viewer } from '../state/access.ts';
import { knowsWhoIsWho } from '../state/anonymity.ts';
import { type Game, type GameInfo, hostsOf, type Member } from '../state/game.ts';
import { visitGame } from '../state/loading.ts';
import { bookFor, setupFor } from '../state/setups.ts';
import { hooksOf } from '../state/venue.ts';
import { rematchOf } from './creating.ts';
import { listedFor, ownListing, publicMember } from './member-list.ts';
import { offersTo } from './offers.ts';
import { hydraFor } from './partners.ts';

/** While sign-ups are open, fixed role counts are a cap too. */
function capOf(info: GameInfo): number | null {
  const { stage, hosting, setup } = info;
  return stage === 'sign-ups' && (hosting.cap || seatsIn(setup)) ? seatsOnOffer(info) : hosting.cap;
}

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
    cap: capOf(info),
    phase,
    clock: {
      deadline: clock.deadline === null ? null : isoTime(clock.deadline),
      halt: clock.halt,
      ...(clock.halt === 'paused' && { secondsLeft: Math.ceil(clock.left / 1000) }),
    },
    winner,
    outcome: info.outcome,
    needsReplacement: members.some(({ vacancy }) => vacancy),
    hidden: info.hidden,
    waitsFor,
  };
}

function rulingsOf({ info: { setup, stage }, play: { state } }: Game): Rulings | undefined {
  if (!setup.ownRoles || stage !== 'playing') return undefined;
  return { wait: rulesetFor(setup).phases[state.phase.kind]?.takesRulings === true, standing: [...state.rulings] };
}

/** The part of the picture that a host's acts rest on. */
export function sharedPicture(game: Game, member: Member | undefined, now: number): DeskPicture {
  const { id, info, play } = game;
  return {
    summary: summaryOf(id, info, dutiesOf(game, member)),
    hosting: info.hosting,
    setup: setupFor(game, member),
    members: listedFor(game, member).map((each) => publicMember(game, each, member, now)),
    table: play.table,
    hands: seesEverything(game, member) ? [...play.hands] : null,
    rulings: member?.host === 'sighted' ? rulingsOf(game) : undefined,
  };
}

async function deskOf({ store }: Context, game: Game, host: Member): Promise<Desk> {
  const named = knowsWhoIsWho(game.info, host) ? game.info.barred : [];
  const barred = await Promise.all(named.map((id) => accountBy(store.db, 'id', id)));
  const setup = seesEverything(game, host) ? game.info.setup : publicSetup(game.info.setup);
  return { ...offersTo(game, host), setup, barred: barred.flatMap((account) => account?.name ?? []) };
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
    ...sharedPicture(game, member, now),
    rulebook: bookFor(game, member),
    commitment: info.commitment,
    setupCommitment: info.imported
      ? info.imported.verification.game?.setupCommitment
      : setupCommitmentTo(game.seed, info.setup),
    seed: info.stage === 'over' ? game.seed : null,
    invitation: (member || info.imported) && info.kind !== 'practice' ? info.invitation : null,
    rematch: await rematchOf(context.store.db, info),
    threadUrl: hooksOf(context, game).threadUrl?.(info) ?? null,
    you: member
      ? {
          ...publicMember(game, ownListing(game, member), member, now),
          spoiled: member.spoiled,
          inGraveyard: member.inGraveyard,
          ...(info.barred.includes(member.account) && { barred: true }),
        }
      : null,
    hydra: hydraFor(info, viewer.account),
    hand: play.hands.find(({ seat }) => seat === member?.seat) ?? null,
    ...(member?.host && { desk: await deskOf(context, game, member) }),
    feeds,
    now: isoTime(now),
  };
}

export async function describeRules(context: Context, viewer: Viewer, id: string): Promise<RulesSection[]> {
  const { game } = await visitGame(context, id, viewer);
  if (game.info.imported) return game.info.imported.head.rulesPage;
  const setup = setupFor(game, undefined);
  return rulesetFor(setup).rulesPage(setup);
}
