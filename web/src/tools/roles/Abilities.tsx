import type { ReactElement, ReactNode } from 'react';
import { fill, listed } from '../../../../src/protocol/wording.ts';
import { ABILITIES } from '../../../../src/rulesets/standard/roles/abilities.ts';
import type { Ability } from '../../../../src/rulesets/standard/roles/ability.ts';
import { modifierCards } from '../../../../src/rulesets/standard/roles/cards.ts';
import { MODIFIERS } from '../../../../src/rulesets/standard/roles/modifiers.ts';
import { SIDES } from '../../../../src/rulesets/standard/roles/sides.ts';

const GROUPS = [
  { kind: 'killing', title: 'Killing' },
  { kind: 'protective', title: 'Protective' },
  { kind: 'blocking', title: 'Blocking' },
  { kind: 'investigative', title: 'Investigative' },
  { kind: 'other', title: 'Other orders' },
  { kind: 'passive', title: 'Without an order' },
];

function groupOf({ kind, power }: Ability): string {
  return kind ?? (power ? 'other' : 'passive');
}

export function Section({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactElement {
  return (
    <section id={id} className="stack ruled guide-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Entry({ id, name, children }: { id: string; name: string; children: ReactNode }): ReactElement {
  return (
    <div id={id} className="guide-entry">
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Sides(): ReactElement {
  return (
    <Section id="sides" title="Sides">
      <dl>
        {SIDES.map(({ id, name, duties, goal }) => (
          <Entry key={id} id={id} name={name}>
            {duties} {goal}
          </Entry>
        ))}
      </dl>
    </Section>
  );
}

/** The modifiers that it takes, by the shorter of the two ways to say so. */
function modifiersFor(ability: Ability): string {
  const names = (takes: boolean): string[] =>
    modifierCards.filter((_, place) => MODIFIERS[place]?.bindsTo(ability) === takes).map(({ name }) => name);
  const [taken, others] = [names(true), names(false)];
  if (others.length === 0) return 'Takes every modifier.';
  return others.length < taken.length ? `Takes every modifier but ${listed(others)}.` : `Takes ${listed(taken)}.`;
}

function AbilityEntry({ ability }: { ability: Ability }): ReactElement {
  const { id, name, text, power, hasGun } = ability;
  const mentions = (one: Ability, other: Ability): boolean => new RegExp(`\\b${other.name}`).test(one.text);
  const related = ABILITIES.filter(
    (other) => other !== ability && (mentions(ability, other) || mentions(other, ability)),
  );
  return (
    <Entry id={id} name={name}>
      {power && <p className="typed">{fill(power.words, { target: 'name' })}</p>}
      <p>{text}</p>
      <p className="muted small">
        {modifiersFor(ability)} {hasGun && 'A Gunsmith finds a gun. '}
        {related.length > 0 && 'See also: '}
        {related.map((other, place) => (
          <span key={other.id}>
            {place > 0 && ', '}
            <a href={`#${other.id}`}>{other.name}</a>
          </span>
        ))}
      </p>
    </Entry>
  );
}

export function Abilities(): ReactElement {
  return (
    <Section id="abilities" title="Abilities">
      <p>A player has one order a night, however many abilities they have. Their side’s kill comes on top.</p>
      {GROUPS.map(({ kind, title }) => (
        <div key={kind}>
          <h3 className="kicker">{title}</h3>
          <dl>
            {ABILITIES.filter((ability) => groupOf(ability) === kind).map((ability) => (
              <AbilityEntry key={ability.id} ability={ability} />
            ))}
          </dl>
        </div>
      ))}
    </Section>
  );
}

export function Modifiers(): ReactElement {
  return (
    <Section id="modifiers" title="Modifiers">
      <p>
        A modifier binds to the next ability that can take it, and Enabler follows its own. “JOAT (Cop, Doctor)” is a
        1-Shot of each. A letter after Mason or Neighbor makes another group.
      </p>
      <dl>
        {modifierCards.map(({ id, name, text }) => (
          <Entry key={id} id={id.replace('#', 'x')} name={name}>
            {text}
          </Entry>
        ))}
      </dl>
    </Section>
  );
}
