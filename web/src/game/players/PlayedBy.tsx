import type { ReactNode } from 'react';
import type { Member } from '../../../../src/protocol/api/games.ts';
import { listed } from '../../../../src/protocol/wording.ts';

/** Who is behind an alias or a hydra, as far as the viewer may know. */
export function PlayedBy({ member: { name, playedBy } }: { member: Member }): ReactNode {
  if (!playedBy) return null;
  const others = playedBy.filter((own) => own !== name);
  return (
    <span className="muted small">
      {others.length < playedBy.length ? 'with' : 'played by'} <bdi>{listed(others)}</bdi>
    </span>
  );
}
