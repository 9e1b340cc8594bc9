import { Refusal } from '../../protocol/refusal.ts';
import { listed } from '../../protocol/wording.ts';
import type { ForumPost, ThreadPlayer } from '../thread.ts';

export const MAX_PLAYERS = 200;

/** A word that the host has said means a player. */
export type Nickname = { written: string; player: string };

function isSameName(a: string, b: string): boolean {
  return a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();
}

export function findPlayer(players: readonly ThreadPlayer[], name: string): ThreadPlayer | undefined {
  return (
    players.find((player) => isSameName(player.name, name)) ??
    players.find(({ aliases = [] }) => aliases.some((alias) => isSameName(alias, name)))
  );
}

export function requirePlayer(players: readonly ThreadPlayer[], name: string): ThreadPlayer {
  const player = findPlayer(players, name);
  if (player) return player;
  const names = listed(players.map((known) => known.name));
  throw new Refusal('invalid', `No player is called "${name}". The players are ${names}.`);
}

/** Everyone who posted, in order of first post, but for the hosts. */
export function postersOf(posts: readonly ForumPost[], hosts: readonly string[]): string[] {
  const authors = new Map(posts.map(({ author }) => [author.toLowerCase(), author]));
  return [...authors.values()].filter((author) => !hosts.some((host) => isSameName(host, author)));
}

/** Nicknames outlive a game, so one for somebody who is not playing, or that is now a player's name, is left unused. */
export function usableNicknames(players: readonly ThreadPlayer[], nicknames: readonly Nickname[]): Nickname[] {
  return nicknames.filter(({ written, player }) => findPlayer(players, player) && !findPlayer(players, written));
}

export function withNicknames(players: readonly ThreadPlayer[], nicknames: readonly Nickname[]): ThreadPlayer[] {
  const usable = usableNicknames(players, nicknames);
  return players.map((player) => {
    const own = usable.filter((nickname) => findPlayer(players, nickname.player) === player);
    return own.length > 0
      ? { ...player, aliases: [...(player.aliases ?? []), ...own.map(({ written }) => written)] }
      : player;
  });
}

/** A word has one meaning, so a new one replaces the old. */
export function remembering(nicknames: readonly Nickname[], added: Nickname): Nickname[] {
  return [...nicknames.filter(({ written }) => !isSameName(written, added.written)), added];
}

export function splitNames(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .map((name) => name.trim().replace(/^@/, ''))
    .filter(Boolean);
}
