import { tidy } from '../reader/prose.ts';
import type { ForumPost, ThreadPlayer } from './thread.ts';

type Account = { id: string; username: string; nicknames: string[] };
type Claim = { account: Account; name: string; strength: number; player?: ThreadPlayer };

/** How good an account's claim to a name is. Anyone may take a nickname; only the host can list an id. */
const Strength = { username: 1, nickname: 2, both: 3, listed: 4 };

const folded = (name: string): string => tidy(name).normalize('NFKC').trim().toLowerCase();

/**
 * Gives each account one name, and no two accounts the same, on a platform where people choose their nicknames.
 * An account that loses a name goes by "Moss (@prankster)", which is on no player list.
 */
export function namedByAccount(posts: readonly ForumPost[], players: readonly ThreadPlayer[] = []): ForumPost[] {
  const listed = new Map(
    players.flatMap((player) =>
      [player.name, ...(player.aliases ?? [])].map((name) => [folded(name), player] as const),
    ),
  );
  const claims = accountsOf(posts).map((account) => claimOf(account, listed));
  const pinned = new Set(claims.filter(({ strength }) => strength === Strength.listed).map(({ player }) => player));
  const holders = new Map<string, Claim>();
  const disputed = new Set<Claim>();
  for (const claim of claims.toSorted((a, b) => b.strength - a.strength)) {
    if (pinned.has(claim.player) && claim.strength < Strength.listed) continue;
    const holder = holders.get(folded(claim.name));
    if (!holder) holders.set(folded(claim.name), claim);
    else if (holder.strength === claim.strength) disputed.add(holder);
  }
  const byId = new Map(claims.map((claim) => [claim.account.id, claim]));
  return posts.map((post) => {
    const claim = byId.get(post.authorId ?? '');
    if (!claim) return post;
    const { caution: _, ...rest } = post;
    const holds = claim.strength === Strength.listed || holders.get(folded(claim.name)) === claim;
    const author = holds ? claim.name : labelOf(claim.account);
    return disputed.has(claim) ? { ...rest, author, caution: disputeOver(claim) } : { ...rest, author };
  });
}

function accountsOf(posts: readonly ForumPost[]): Account[] {
  const found = new Map<string, { username: string; nicknames: Set<string> }>();
  for (const { authorId, username = authorId ?? '', author } of posts) {
    if (!authorId) continue;
    const nicknames = found.get(authorId)?.nicknames ?? new Set();
    const label = ` (@${username})`;
    found.set(authorId, {
      username,
      nicknames: nicknames.add(author.endsWith(label) ? author.slice(0, -label.length) : author),
    });
  }
  return [...found].map(([id, { username, nicknames }]) => ({ id, username, nicknames: [...nicknames] }));
}

function claimOf(account: Account, listed: ReadonlyMap<string, ThreadPlayer>): Claim {
  const { id, username, nicknames } = account;
  const byId = listed.get(id) ?? listed.get(folded(labelOf(account)));
  if (byId) return { account, name: byId.name, strength: Strength.listed, player: byId };
  const byUsername = listed.get(folded(username));
  const nickname = nicknames.find((name) => listed.has(folded(name)));
  if (byUsername && !nickname) return { account, name: username, strength: Strength.username, player: byUsername };
  const name = nickname ?? nicknames[0] ?? username;
  const player = listed.get(folded(name));
  const agrees = folded(name) === folded(username) || (player !== undefined && player === byUsername);
  return { account, name, strength: agrees ? Strength.both : Strength.nickname, player };
}

function labelOf({ nicknames: [nickname], username }: Account): string {
  return `${nickname} (@${username})`;
}

function disputeOver({ name, account }: Claim): string {
  return (
    `More than one account goes by ${name}. The first to post, @${account.username}, is taken for the player. ` +
    'To be sure, give their user id as a nickname in the player list.'
  );
}
