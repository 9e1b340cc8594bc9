import { type ReactElement, type ReactNode, useMemo } from 'react';
import { checkSetup, completeSetup } from '../../../../../src/engine/setup.ts';
import { Refusal } from '../../../../../src/protocol/refusal.ts';
import { rulesetOf } from '../../../../../src/rulesets/registry.ts';
import { type ThemePreview as Parts, previewTheme } from '../../../../../src/rulesets/theme-preview.ts';
import type { SetupFile } from '../../../../../src/simulation/setup-file.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Callout } from '../../../ui/States.tsx';
import { Letter, RoleCardView, StoryCard } from '../../../wording/cards.tsx';
import { orRefusal } from '../roles/list.ts';

const STORIES = { opening: 'The opening', deaths: 'Killed', eliminations: 'Voted out', endings: 'Endings' } as const;

function partsOf(draft: SetupFile, players: number): Parts {
  const ruleset = rulesetOf(draft.rules);
  const setup = completeSetup(ruleset, draft);
  checkSetup(ruleset, setup);
  return previewTheme(setup, players);
}

type ThemePreviewProps = { draft: SetupFile; players: number; onClose: () => void };

export function ThemePreview({ draft, players, onClose }: ThemePreviewProps): ReactElement {
  const parts = useMemo(() => orRefusal(() => partsOf(draft, players)), [draft, players]);
  return (
    <Sheet title="As players will see it" onClose={onClose}>
      {parts instanceof Refusal ? <Callout tone="warn">{parts.message}</Callout> : <Sections parts={parts} />}
    </Sheet>
  );
}

function Sections({ parts }: { parts: Parts }): ReactElement {
  const { book, words, cards } = parts;
  const byline = <p className="muted small">{book.organizer}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it holds no control, and is scrolled with the keyboard
    <div className="stack" data-rules={book.id} tabIndex={0}>
      <p className="muted small">The players here are made up.</p>
      {(Object.keys(STORIES) as (keyof typeof STORIES)[]).map((kind) => (
        <Section key={kind} title={STORIES[kind]}>
          {[...parts[kind].entries()].map(([place, story]) => (
            <StoryCard key={place} story={story} byline={byline} />
          ))}
        </Section>
      ))}
      <Section title="Role cards">
        {cards.map(({ role, claim }) => (
          <div key={role.id} className="stack stack-tight">
            <RoleCardView role={role} rulebook={book} />
            {claim && <Letter letter={claim} byline={byline} />}
          </div>
        ))}
      </Section>
      <Section title="On the rules page">{words?.points.map((point) => <p key={point}>{point}</p>) ?? []}</Section>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactElement[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="stack stack-tight">
      <h3 className="kicker">{title}</h3>
      {children}
    </section>
  );
}
