import type { JournalEntry } from '../../../engine/journal.ts';
import { evolve, undealt } from '../../../engine/state.ts';
import type { Addressed, PublicNotice } from '../../../protocol/notice.ts';
import type { JournalRow } from '../../../store/games.ts';
import { emptyHand, foldHand } from '../../../view/hand.ts';
import { emptyTable, foldTable } from '../../../view/table.ts';
import type { Play } from './game.ts';

export function unplayed(commitment: string): Play {
  return { entries: 0, head: commitment, state: undealt, table: emptyTable, hands: [] };
}

export function entryOf(row: JournalRow): JournalEntry {
  return JSON.parse(row.entry);
}

export function publicNoticesIn(rows: readonly JournalRow[]): PublicNotice[] {
  return rows.flatMap((row) => entryOf(row).notices).flatMap((sent) => (sent.to === 'all' ? sent.notice : []));
}

export function withNotice(play: Play, { to, notice }: Addressed): Play {
  if (to === 'backstage') return play;
  if (to !== 'all') return { ...play, hands: play.hands.with(to, foldHand(play.hands[to] ?? emptyHand(to), notice)) };
  const table = foldTable(play.table, notice);
  const hands =
    notice.type === 'dealt' ? table.seats.map((_, seat) => play.hands[seat] ?? emptyHand(seat)) : play.hands;
  return { ...play, table, hands };
}

export function withEntry(play: Play, { facts, notices, hash }: JournalEntry): Play {
  const state = facts.reduce(evolve, play.state);
  return notices.reduce(withNotice, { ...play, entries: play.entries + 1, head: hash, state });
}
