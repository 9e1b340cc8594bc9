import type { ReactElement, ReactNode } from 'react';
import type { LinkState } from '../../../src/protocol/api/accounts.ts';
import { useAnswer } from '../api/queries.ts';
import { Loaded } from '../ui/States.tsx';

/** Asks whether a one-use link is still alive, before anyone fills in its form. */
export function WithLink({
  token,
  children,
}: {
  token: string;
  children: (link: LinkState) => ReactNode;
}): ReactElement {
  // Not again on reconnecting: the form may have used the link, and be about to try again for its lost answer.
  const once = { gcTime: 0, staleTime: Number.POSITIVE_INFINITY };
  return <Loaded query={useAnswer('GET /links/:token', { params: { token } }, once)}>{children}</Loaded>;
}
