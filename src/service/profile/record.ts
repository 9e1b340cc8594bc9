import type { Account } from '../../protocol/api/accounts.ts';
import type { Profile } from '../../protocol/api/people.ts';
import { rulesetFor } from '../../rulesets/registry.ts';
import { gamesOf } from '../../store/games.ts';
import type { Context } from '../context.ts';
import { maySee } from '../games/state/access.ts';
import { type Game, type GameInfo, memberOf } from '../games/state/game.ts';
import { readGame } from '../games/state/loading.ts';
import { wholeSetup } from '../games/state/setups.ts';
import { createPause } from '../workers/slices.ts';

const MOST_GAMES = 500;
const MOST_LATEST = 20;

type GameRecord = Profile['record'];
type Part = GameRecord['latest'][number];

/** In the book's own words, so that a Cop is counted as one under every theme. */
function partOf(game: Game, seat: number): Part {
  const { id, info, play } = game;
  const { book } = rulesetFor({ ...wholeSetup(game), theme: undefined });
  const hand = play.hands[seat];
  const nameIn = (list: readonly { id: string; name: string }[], wanted: string | null | undefined): string =>
    list.find((each) => each.id === wanted)?.name ?? wanted ?? '';
  return {
    id,
    title: info.hosting.title,
    side: nameIn(book.sides, hand?.side),
    role: nameIn(book.roles, hand?.role),
    result: play.table.winners.includes(seat) ? 'won' : info.winner === 'draw' ? 'drawn' : 'lost',
  };
}

function tallies(parts: Part[], by: 'side' | 'role'): GameRecord['sides'] {
  return [...new Set(parts.map((part) => part[by]))]
    .map((name) => {
      const played = parts.filter((part) => part[by] === name);
      return { name, played: played.length, won: played.filter(({ result }) => result === 'won').length };
    })
    .sort((one, other) => other.played - one.played || one.name.localeCompare(other.name));
}

function counts({ kind, winner }: GameInfo): boolean {
  return winner !== null && kind !== 'practice' && kind !== 'imported';
}

/** A game that the viewer may not see moves no figure, and nor does one under way. */
export async function recordOf(
  context: Context,
  viewer: Account | null,
  person: Pick<Account, 'id'>,
): Promise<GameRecord> {
  const pause = createPause();
  const parts: Part[] = [];
  let [hosted, replacedOut] = [0, 0];
  for (const listing of await gamesOf(context.store.db, person.id, ['over'], MOST_GAMES)) {
    await pause();
    const info: GameInfo = JSON.parse(listing.sheet);
    const member = memberOf(info, person);
    if (!member || !counts(info) || !maySee(info, { account: viewer })) continue;
    if (member.host) hosted++;
    if (member.standing === 'replaced') replacedOut++;
    if (member.seat !== null) parts.push(partOf(await readGame(context, listing.game), member.seat));
  }
  const ending = (result: Part['result']): number => parts.filter((part) => part.result === result).length;
  return {
    played: parts.length,
    won: ending('won'),
    drawn: ending('drawn'),
    hosted,
    replacedOut,
    sides: tallies(parts, 'side'),
    roles: tallies(parts, 'role'),
    latest: parts.slice(0, MOST_LATEST),
  };
}
