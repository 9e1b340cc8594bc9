import type { Person } from '../../../protocol/carrying.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { listed, plain } from '../../../protocol/wording.ts';
import { type Game, isPlaying } from '../../games/state/game.ts';
import { howTo } from '../outbox/wording.ts';
import { bridgeOf, type Carrier, isChat, knownAs, memberFor, placeOf } from '../state.ts';

/**
 * `place` is the thread or conversation that it came from, and `about` a subject or the like that may name the game.
 * `firstLine` outweighs both if it is a game's title and no more.
 */
export type Origin = { author: Person; place: string | undefined; about: string; firstLine?: string };

/** `room` is a feed. */
export type Route = { game: Game; room?: string };

const titleOf = ({ info }: Game): string => info.hosting.title;

function narrowed(games: Game[], test: (game: Game) => boolean): Game[] {
  return games.some(test) ? games.filter(test) : games;
}

/** The game that a private message or a command is meant for. */
export function routeOf(carrier: Carrier, games: readonly Game[], origin: Origin): Route {
  const { author, place, about, firstLine = '' } = origin;
  for (const game of games) {
    const room = Object.entries(bridgeOf(game).rooms).find(([, { conversation }]) => conversation === place)?.[0];
    if (room || (isChat(carrier) && placeOf(game).thread === place)) return { game, room };
  }
  let theirs = games.filter((game) => memberFor(game, author));
  theirs = narrowed(theirs, (game) => plain(firstLine) === plain(titleOf(game)));
  theirs = narrowed(theirs, (game) => knownAs(game, author)?.conversation === place);
  const titleFound = (game: Game): number => (plain(about).includes(plain(titleOf(game))) ? titleOf(game).length : 0);
  const best = Math.max(...theirs.map(titleFound));
  theirs = narrowed(theirs, (game) => titleFound(game) === best);
  theirs = narrowed(
    theirs,
    (game) => isPlaying(game, memberFor(game, author)) || memberFor(game, author)?.host !== null,
  );
  const [game, another] = theirs;
  if (game && !another) return { game };
  if (!game)
    throw new Refusal(
      'not-found',
      `You are in no game of mine. To join one, use /in in its ${howTo(carrier).place}. ${howTo(carrier).open}`,
    );
  const fix = isChat(carrier)
    ? "Use a command in the game's own channel, or with its game option"
    : 'Send it again with the title as its subject or first line';
  throw new Refusal(
    'conflict',
    `You are in ${listed(theirs.map((each) => `"${titleOf(each)}"`))}, and I cannot tell which this is for. ${fix}.`,
  );
}
