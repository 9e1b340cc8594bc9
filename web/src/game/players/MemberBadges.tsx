import type { ReactElement, ReactNode } from 'react';
import type { Member } from '../../../../src/protocol/api/games.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { Badge } from '../../ui/Badge.tsx';
import { LocalTime } from '../../ui/Time.tsx';
import { useGame } from '../context.ts';
import { officeName, roleName, sideName, sideTone } from '../names.ts';

export function MemberBadges({ member }: { member: Member }): ReactElement {
  const { summary, table, now } = useGame().game;
  const { bot, standing, seat, confirmed, muted, awayUntil, needsReplacement } = member;
  return (
    <>
      {bot && <Badge icon="robot">Bot</Badge>}
      {standing === 'reserve' && <Badge>Reserve</Badge>}
      {seat !== null && table.seats[seat]?.death && <Badge icon="skull">Dead</Badge>}
      {summary.stage === 'confirming' && seat !== null && !confirmed && <Badge tone="warn">Not confirmed</Badge>}
      {muted && <Badge tone="warn">Muted</Badge>}
      {needsReplacement && <Badge tone="warn">To be replaced</Badge>}
      {awayUntil && Date.parse(awayUntil) > Date.parse(now) && (
        <Badge tone="info">
          Away to <LocalTime time={awayUntil} />
        </Badge>
      )}
    </>
  );
}

/** A seat's public office, and as much of its role as has been revealed or, if `peek`, as the viewer may know. */
export function SeatBadges({ seat, peek = false }: { seat: SeatId; peek?: boolean }): ReactNode {
  const { game } = useGame();
  const { role, side } = (peek && game.hands?.find((hand) => hand.seat === seat)) || game.table.seats[seat] || {};
  const offices = Object.keys(game.table.offices).filter((office) => game.table.offices[office] === seat);
  return (
    <>
      {offices.map((office) => (
        <Badge key={office} tone="warn" icon="crown">
          {officeName(game, office)}
        </Badge>
      ))}
      {side && <Badge tone={sideTone(game, side)}>{role ? roleName(game, role) : sideName(game, side)}</Badge>}
    </>
  );
}
