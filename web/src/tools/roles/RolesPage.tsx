import './guide.css';
import { type ReactElement, useEffect, useState } from 'react';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { roleNamed } from '../../../../src/rulesets/standard/roles/cards.ts';
import { NIGHT_STEPS } from '../../../../src/rulesets/standard/rules-page.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Page } from '../../ui/Page.tsx';
import { Callout } from '../../ui/States.tsx';
import { orRefusal } from '../setup/roles/list.ts';
import { RoleCardView } from '../setup/roles/Understood.tsx';
import { Abilities, Modifiers, Section, Sides } from './Abilities.tsx';
import { ATTACKS, defences, findingsOn } from './meetings.ts';

const CONTENTS = { sides: 'Sides', abilities: 'Abilities', modifiers: 'Modifiers', meeting: 'How they meet' };

export function RolesPage(): ReactElement {
  // The browser looked for the anchor before this page's script had come.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  return (
    <Page
      width="medium"
      kicker="The Standard rulebook"
      title="Roles and abilities"
      lead="A role is one side and any abilities, each with its modifiers. These are the words that the cards use."
    >
      <nav className="row" aria-label="On this page">
        {Object.entries(CONTENTS).map(([id, label]) => (
          <a key={id} className="button button-small" href={`#${id}`}>
            {label}
          </a>
        ))}
      </nav>
      <LookUp />
      <Sides />
      <Abilities />
      <Modifiers />
      <Section id="meeting" title="How they meet">
        <p>A night’s orders all happen at once, so whoever dies still acts. They are settled in these steps.</p>
        <ol className="stack stack-tight guide-steps">
          {NIGHT_STEPS.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <Defences />
      </Section>
      <div className="row">
        <ButtonLink variant="primary" icon="plus" to="/new?rules=standard">
          Host a Standard game
        </ButtonLink>
        <ButtonLink icon="chart" to="/balance?rules=standard">
          Build and test a setup
        </ButtonLink>
      </div>
    </Page>
  );
}

function LookUp(): ReactElement {
  const [text, setText] = useState('');
  const role = text.trim() ? orRefusal(() => roleNamed(text)) : null;
  return (
    <Card>
      <TextField
        label="Look up a role"
        placeholder="Town Odd-Night Macho Cop"
        spellCheck={false}
        autoComplete="off"
        value={text}
        onChange={setText}
      />
      {role instanceof Refusal && <Callout role="status">{role.message}</Callout>}
      {role && !(role instanceof Refusal) && (
        <>
          <RoleCardView role={role} />
          <table className="guide-table">
            <caption>If Ann has this role, and an order on her works</caption>
            <tbody>
              {findingsOn(role).map(({ ability, text: finding }) => (
                <tr key={ability.id}>
                  <th scope="row">{ability.name}</th>
                  <td>{finding}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </Card>
  );
}

function Defences(): ReactElement {
  const [rows] = useState(defences);
  return (
    <table className="guide-table">
      <caption>Who dies when a kill meets one defence</caption>
      <thead>
        <tr>
          <th scope="col">Defence</th>
          {ATTACKS.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ ability, where, deaths }) => (
          <tr key={ability.id}>
            <th scope="row">
              {ability.name} <span className="field-hint">{where}</span>
            </th>
            {deaths.map(({ attack, dead }) => (
              <td key={attack}>{dead}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
