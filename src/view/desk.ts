import type { HostAction } from '../protocol/api/desk.ts';
import type { Game, Hosting } from '../protocol/api/games.ts';
import type { SeatId } from '../protocol/setup.ts';

export type DeskPicture = Pick<Game, 'summary' | 'hosting' | 'setup' | 'members' | 'table' | 'hands' | 'rulings'>;

/** The parts of a game that an act can rest on, and what each was. */
export type Seen = Partial<
  Record<
    | 'phase'
    | 'clock'
    | 'holder'
    | 'turn'
    | 'target'
    | 'votes'
    | 'rulings'
    | 'players'
    | 'standing'
    | 'setup'
    | 'settings'
    | 'hosts',
    unknown
  >
>;

/** The votes and orders that stand, as far as this host can see them. */
function votesIn({ table, hands }: DeskPicture, only?: SeatId): unknown[] {
  const concerns = (seat: SeatId): boolean => only === undefined || seat === only;
  return [
    table.counts.map(({ votes }) => votes.flatMap(({ voter, choice }) => (concerns(voter) ? [[voter, choice]] : []))),
    (hands ?? []).filter(({ seat }) => concerns(seat)).map(({ standing }) => standing),
  ];
}

/** What an act's dialog rested on. The page sends it with the act, and the server refuses the act if any has changed. */
export function seenFor(game: DeskPicture, act: HostAction): Seen {
  const { summary, table, members, hosting, setup, rulings } = game;
  const phase = [summary.stage, table.phase?.number ?? null];
  const clock = [summary.clock.deadline, summary.clock.halt, summary.clock.secondsLeft ?? null];
  const nameAt = (seat: SeatId): string | null => table.seats[seat]?.name ?? null;
  // An alias stays when its seat changes hands.
  const onSeat = (seat: SeatId): Seen => ({
    holder: nameAt(seat),
    turn: members.find((member) => member.seat === seat)?.replacements ?? 0,
  });
  const players = members.flatMap(({ name, standing, needsReplacement }) =>
    standing === 'player' ? [[name, needsReplacement]] : [],
  );
  switch (act.action) {
    case 'edit': {
      const edited = Object.keys(act.hosting ?? {}) as (keyof Hosting)[];
      const settings = Object.fromEntries(edited.map((name) => [name, hosting[name]]));
      return act.setup ? { settings, phase, setup } : { settings };
    }
    case 'deal':
    case 'redeal':
    case 'begin':
      return { phase, players, setup };
    case 'remove-sign-up': {
      const listed = members.find(({ name }) => name === act.name);
      return { phase, standing: listed?.standing ?? null, turn: listed?.replacements ?? 0 };
    }
    case 'pause':
    case 'call-off':
      return { phase };
    case 'resume':
    case 'move-deadline':
    case 'end-phase':
      return { phase, clock };
    case 'publish':
      return { phase, players, votes: [...votesIn(game), table.seats.map(({ death }) => death !== null)], rulings };
    case 'modkill':
    case 'rule':
      return { ...onSeat(act.seat), phase };
    case 'enter': {
      const target = typeof act.choice === 'number' ? nameAt(act.choice) : null;
      return { ...onSeat(act.seat), phase, target, votes: votesIn(game, act.seat) };
    }
    case 'add-host':
    case 'remove-host':
    case 'hand-over':
      return { hosts: summary.hosts };
    default:
      return 'seat' in act ? onSeat(act.seat) : {};
  }
}
