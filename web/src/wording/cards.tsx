import './cards.css';
import type { ReactElement, ReactNode } from 'react';
import { kindOfSide } from '../../../src/protocol/outcome.ts';
import type { RoleCard, Rulebook } from '../../../src/protocol/rulebook.ts';
import { Stamp, type Tone } from '../ui/Badge.tsx';

// What the organizer writes, as a game shows it and a theme's preview does too.

export function toneOfSide(rulebook: Rulebook, side: string | null): Tone {
  return ({ town: 'good', threat: 'accent', harmless: 'info' } as const)[kindOfSide(rulebook, side)];
}

function Paragraphs({ text, between }: { text: string; between: RegExp }): ReactNode {
  return [...text.split(between).entries()].map(([place, paragraph]) => <p key={place}>{paragraph}</p>);
}

export function RoleCardView({ role, rulebook }: { role: RoleCard; rulebook: Rulebook }): ReactElement {
  // A host's flavour ends at the card's last blank line, and the book's is its first sentence.
  const parts = /^(.*)\n\n(.*)$/s.exec(role.card) ?? /^([^\n]*?[.!])\s(.*)$/s.exec(role.card);
  const [, motto, duties = role.card] = parts ?? [];
  return (
    <div className="role-card">
      <div className="row row-apart">
        <p className="kicker">Your role</p>
        <Stamp tone={toneOfSide(rulebook, role.side)}>{rulebook.sides.find(({ id }) => id === role.side)?.name}</Stamp>
      </div>
      <h3>{role.name}</h3>
      {motto && <p className="role-motto">{motto}</p>}
      <Paragraphs text={duties} between={/\n+/} />
    </div>
  );
}

type StoryCardProps = {
  story: { title: string; text: string; summary: string[] };
  byline: ReactNode;
  /** In place of the story's text as plain paragraphs. */
  children?: ReactNode;
};

export function StoryCard({ story: { title, text, summary }, byline, children }: StoryCardProps): ReactElement {
  return (
    <div className="story">
      {byline}
      <h3>{title}</h3>
      {text && <div className="story-text">{children || <Paragraphs text={text} between={/\n\s*\n/} />}</div>}
      <ul className="story-summary plain-list" aria-label="In plain words">
        {summary.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function Letter({
  letter,
  byline,
}: {
  letter: { title: string; text: string };
  byline: ReactNode;
}): ReactElement {
  return (
    <div className="letter stack stack-tight">
      {byline}
      <h3>{letter.title}</h3>
      <p>{letter.text}</p>
    </div>
  );
}
