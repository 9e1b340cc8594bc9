import './roles.css';
import type { ReactElement } from 'react';
import { playersIn } from '../../../../../src/protocol/seats.ts';
import type { RoleCounts } from '../../../../../src/protocol/setup.ts';
import { listed } from '../../../../../src/protocol/wording.ts';
import type { StandardRole } from '../../../../../src/rulesets/standard/roles/cards.ts';
import { groupOf } from '../../../../../src/rulesets/standard/roles/modifiers.ts';
import { sideOf } from '../../../../../src/rulesets/standard/roles/sides.ts';
import { Badge } from '../../../ui/Badge.tsx';

type UnderstoodProps = { setups: RoleCounts[]; roles: StandardRole[] };

export function RoleCardView({ role, count }: { role: StandardRole; count?: number }): ReactElement {
  const { name, kind } = sideOf(role.side);
  return (
    <div className="role-read">
      <strong>
        {count && `${count} × `}
        {role.name}
      </strong>
      <Badge tone={kind === 'town' ? 'good' : kind === 'threat' ? 'bad' : 'warn'}>{name}</Badge>
      <p className="small">{role.card}</p>
    </div>
  );
}

/** Such as "10 Town and 3 Mafia". A role may count under several names, or none. */
function tally(counts: RoleCounts, roles: StandardRole[], namesOf: (role: StandardRole) => string[]): string {
  const totals = new Map<string, number>();
  for (const role of roles) {
    for (const name of namesOf(role)) totals.set(name, (totals.get(name) ?? 0) + (counts[role.id] ?? 0));
  }
  return listed([...totals].map(([name, total]) => `${total} ${name}`));
}

function groupsOf({ held }: StandardRole): string[] {
  return held.flatMap((each) =>
    each.ability.room && !each.modifiers.includes('enabler') ? [`in ${each.ability.room} ${groupOf(each) || 'A'}`] : [],
  );
}

/** The cards of the roles that were read, with their counts or, if the dice pick, the setups that they are in. */
export function Understood({ setups, roles }: UnderstoodProps): ReactElement {
  const [first = {}] = setups;
  const isOne = setups.length === 1;
  const groups = isOne && tally(first, roles, groupsOf);
  const rows = setups.map((counts, place) => ({
    place,
    text: roles.flatMap(({ id, name }) => (counts[id] ? [`${counts[id]}\u00a0×\u00a0${name}`] : [])).join(', '),
    players: playersIn(counts),
  }));
  return (
    <section className="stack stack-tight" aria-label="The roles as understood">
      <p>
        <strong>
          {isOne
            ? `${playersIn(first)} in all: ${tally(first, roles, ({ side }) => [sideOf(side).name])}.`
            : `The dice pick one of ${setups.length} setups.`}
        </strong>
      </p>
      {groups && <p className="small">Groups: {groups}. A letter makes another group, as in “Town Mason B”.</p>}
      {!isOne && (
        <ol className="plain-list stack stack-tight small">
          {rows.map(({ place, text, players }) => (
            <li key={place}>
              <strong>
                Setup {place + 1}, for {players}:
              </strong>{' '}
              {text}
            </li>
          ))}
        </ol>
      )}
      <ul className="plain-list">
        {roles.map((role) => (
          <li key={role.id}>
            <RoleCardView role={role} count={isOne ? first[role.id] : undefined} />
          </li>
        ))}
      </ul>
    </section>
  );
}
