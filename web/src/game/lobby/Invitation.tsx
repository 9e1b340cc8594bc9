import type { ReactNode } from 'react';
import { CopyField } from '../../ui/Copy.tsx';
import { useGame } from '../context.ts';

export function Invitation(): ReactNode {
  const { invitation, summary, hosting } = useGame().game;
  const secret = hosting.visibility === 'invite-only';
  if (summary.kind === 'practice' || (secret && !invitation)) return null;
  const query = secret ? `?invitation=${invitation}` : '';
  return (
    <div className="field">
      <p className="field-label">Invite people</p>
      <CopyField label="Invitation link" text={`${location.origin}/games/${summary.id}${query}`} />
      {secret && <p className="field-hint">Anyone who has this link can read and join the game.</p>}
    </div>
  );
}
