import type { JournalEntry } from '../engine/journal.ts';
import { UNMASKING } from '../protocol/aliases.ts';
import type { CommandOf } from '../protocol/command.ts';
import type { PublicNotice } from '../protocol/notice.ts';
import { outcomeInWords } from '../protocol/outcome.ts';
import type { Table } from '../protocol/picture.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import type { Particulars } from '../protocol/verification.ts';
import { emptyTable, foldTable } from '../view/table.ts';
import type { Archive } from './format.ts';

type Journal = readonly JournalEntry[];

function publicNotices(journal: Journal): PublicNotice[] {
  return journal.flatMap(({ notices }) => notices.flatMap((sent) => (sent.to === 'all' ? [sent.notice] : [])));
}

export function finalTable(journal: Journal): Table {
  return publicNotices(journal).reduce(foldTable, emptyTable);
}

export function dealsIn(journal: Journal): CommandOf<'deal'>[] {
  return journal.flatMap(({ command }) => (command.type === 'deal' ? [command] : []));
}

/** The entry that ended the game. A host may tidy the thread afterwards, so it need not be the last. */
export function endingOf(journal: Journal): JournalEntry | undefined {
  return journal.find(({ facts }) => facts.some(({ type }) => type === 'ended'));
}

/** The part of the game in which an entry was made. */
export function stageAt(journal: Journal, index: number): string {
  if (journal[index]?.command.type === 'deal') return 'the deal';
  const opened = journal.slice(0, index).flatMap(({ facts }) => facts.filter((fact) => fact.type === 'phase-opened'));
  return opened.at(-1)?.phase.label ?? 'the start of the game';
}

export function roleName({ roles }: Rulebook, role: string | null): string {
  return roles.find(({ id }) => id === role)?.name ?? role ?? 'Unknown';
}

export function outcomeOf(rulebook: Rulebook, { ending }: Table): string {
  return ending ? outcomeInWords(rulebook, ending.winner) : 'Unfinished';
}

export function archiveSummary({ title, rulebook, commitment, seed, journal }: Archive): Particulars {
  const table = finalTable(journal);
  const { players = [], entropy = [], setupCommitment } = dealsIn(journal).at(-1) ?? {};
  // An anonymous game lists its entropy in sorted order.
  const wasAnonymous = journal.some(({ command }) => command.type === 'note' && command.action === UNMASKING);
  return {
    title,
    rules: rulebook.name,
    outcome: outcomeOf(rulebook, table),
    players: table.seats.map(({ name, role }) => ({ name, role: roleName(rulebook, role) })),
    commitment,
    ...(setupCommitment && { setupCommitment }),
    seed,
    entropy: entropy.map((value, seat) => ({
      player: entropy.length === players.length && !wasAnonymous ? (players[seat]?.name ?? null) : null,
      value,
    })),
    finalHash: endingOf(journal)?.hash ?? '',
  };
}
