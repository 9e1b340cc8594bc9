import type { Account } from '../../../protocol/api/accounts.ts';
import type { GameSummary } from '../../../protocol/api/games.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import type { Rulebook } from '../../../protocol/rulebook.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { rulesets } from '../../../rulesets/registry.ts';
import { gamesOf, type Listing, publicGames } from '../../../store/games.ts';
import type { Context } from '../../context.ts';
import { dutiesOf } from '../play/duties.ts';
import { memberOf, UNFINISHED } from '../state/game.ts';
import { readGame } from '../state/loading.ts';
import { summaryOf } from './picture.ts';

const MOST_LISTED = 50;

export function listRulebooks(): Rulebook[] {
  return rulesets.map(({ book }) => book);
}

const listed = ({ game, sheet }: Listing): GameSummary => summaryOf(game, JSON.parse(sheet));

/** A game whose journal cannot be read is still listed, and hides no other. */
async function listedWithDuties(context: Context, account: Account, listing: Listing): Promise<GameSummary> {
  try {
    const game = await readGame(context, listing.game);
    return summaryOf(game.id, game.info, dutiesOf(game, memberOf(game.info, account)));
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
    venueOf({ kind }).signUpsAreHere && (stage === 'sign-ups' || needsReplacement);
  return { yours, open: others.filter(isOpen), watchable: others.filter((game) => !isOpen(game)) };
}
