import type { State } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Ballot } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';

export const LEADER = 'leader';
export const LOSER = 'loser';
export const TEAM_LEADER = 'team-leader';

const plain = {
  needsBold: false,
  needsUnvote: false,
  nobodyCanWin: false,
  majorityEnds: false,
  byPm: 'ignored',
} as const;

export function sittingLeader(state: State): SeatId | null {
  return state.offices[TEAM_LEADER] ?? null;
}

export function seatLeader(turn: Turn, seat: SeatId | null): void {
  turn.record({ type: 'office-filled', office: TEAM_LEADER, seat });
  turn.announce({ type: 'office', office: TEAM_LEADER, seat });
}

export function ballots(state: State): Ballot[] {
  const leader = sittingLeader(state);
  const sitting = leader === null ? [] : [leader];
  return [
    {
      id: LOSER,
      label: 'Team Loser',
      eliminates: true,
      words: { vote: '{author} votes for {target} for Team Loser', unvote: '[b]Unvote[/b]' },
      ...plain,
      selfIsNull: false,
      nullFor: [],
      doubled: sitting,
    },
    {
      id: LEADER,
      label: 'Team Leader',
      eliminates: false,
      words: { vote: '{author} votes for {target} for Team Leader' },
      ...plain,
      selfIsNull: true,
      nullFor: sitting,
      doubled: state.setup.options.leaderDoubles === 'both' ? sitting : [],
    },
  ];
}
