import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { profilePath } from '../../people/paths.ts';
import { useGame } from '../context.ts';

/** A name, which leads to a profile only where it is an account's own: an alias or a forum's name may be a stranger's here. */
export function PersonLink({ name, className }: { name: string; className?: string }): ReactElement {
  const { summary, hosting, members } = useGame().game;
  const hasAccounts = venueOf(summary).signUpsAreHere && !['practice', 'imported'].includes(summary.kind);
  const isAccount = hasAccounts && !hosting.anonymous && members.some((member) => member.name === name);
  return (
    <bdi className={className}>
      {isAccount ? (
        <Link className="person-link" to={profilePath(name)}>
          {name}
        </Link>
      ) : (
        name
      )}
    </bdi>
  );
}
