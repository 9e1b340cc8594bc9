import type { Member as PublicMember } from '../../../protocol/api/games.ts';
import { isoTime } from '../../context.ts';
import { knowsWhoIsWho, publicName } from '../state/anonymity.ts';
import { type Game, hostsOf, type Member, nameInGame, newMember } from '../state/game.ts';
import { headOf, sharersOf } from '../state/hydras.ts';

/** A line in the list of members. A host whose place goes by another name has two, and nothing ties them together. */
export type Listed = { name: string; member: Member; asHost: boolean; asPlayer: boolean };

const LAST = Number.MAX_SAFE_INTEGER;

function nameFor(game: Game, member: Member, viewer: Member | undefined): string {
  if (game.info.hosting.anonymous && member.seat !== null) return nameInGame(game, member);
  return knowsWhoIsWho(game.info, viewer) ? member.name : publicName(game, member);
}

/** Whoever vanished from the reserve or the spectators as a seat changed hands would be known by it. */
function isListed({ info }: Game, { standing, partnerOf }: Member, viewer: Member | undefined): boolean {
  if (partnerOf) return false;
  return knowsWhoIsWho(info, viewer) || standing === 'player' || (standing === 'reserve' && Boolean(viewer?.host));
}

/** The one rule of who is shown to whom, and under what name. */
export function listedFor(game: Game, viewer: Member | undefined): Listed[] {
  const { info } = game;
  const members = info.hosting.anonymous
    ? [...info.members].sort((a, b) => (a.seat ?? LAST) - (b.seat ?? LAST))
    : info.members;
  const places = members
    .filter((member) => isListed(game, member, viewer))
    .map((member) => {
      const name = nameFor(game, member, viewer);
      const asHost = member.host !== null && name === member.name && knowsWhoIsWho(info, viewer);
      return { name, member, asHost, asPlayer: true };
    });
  const hosts = hostsOf(info)
    .filter((host) => !places.some(({ member, asHost }) => asHost && member === host))
    .map((member) => ({ name: member.name, member, asHost: true, asPlayer: false }));
  return [...hosts, ...places];
}

export function publicMember(game: Game, listed: Listed, viewer: Member | undefined, now: number): PublicMember {
  const { name, member, asHost, asPlayer } = listed;
  const isKnown = knowsWhoIsWho(game.info, viewer) || (viewer !== undefined && headOf(viewer) === headOf(member));
  const shown = asPlayer ? member : newMember({ id: '', name });
  const { seat, standing, bot, confirmed, muted, prods, awayUntil, vacancy, replacements } = shown;
  const activity = asPlayer && (isKnown || seat !== null) ? game.counters.activity[headOf(member)] : undefined;
  const playedBy = asPlayer && isKnown ? sharersOf(game.info, member).map((each) => each.name) : [];
  return {
    name,
    ...(playedBy.some((own) => own !== name) && { playedBy }),
    seat,
    standing,
    host: asHost ? member.host : null,
    bot,
    confirmed,
    muted,
    // The same absence may be on show under their own name in another game.
    awayUntil: isKnown && awayUntil > now ? isoTime(awayUntil) : null,
    needsReplacement: vacancy !== null,
    posts: activity?.posts ?? 0,
    lastPost: activity ? isoTime(activity.last) : null,
    prods,
    ...(seat !== null && replacements && { replacements }),
  };
}

/** A member as they see themselves: under the name that their posts bear. */
export function ownListing(game: Game, member: Member): Listed {
  const name = game.info.hosting.anonymous || member.partnerOf ? nameInGame(game, member) : member.name;
  return { name, member, asHost: true, asPlayer: true };
}
