import { type ReactElement, useState } from 'react';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { useRulebooks } from '../api/rulebooks.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Loaded } from '../ui/States.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { useStartPractice } from './startPractice.tsx';

type Start = (rules: string, role?: string) => void;

export function Practice(): ReactElement {
  const rulebooks = useRulebooks();
  const [choosing, setChoosing] = useState(false);
  const practice = useStartPractice();
  const { starting } = practice;

  function start(rules: string, role?: string): void {
    setChoosing(false);
    practice.start(rules, role);
  }

  return (
    <Loaded query={rulebooks}>
      {(books) => (
        <div className="stack stack-tight">
          <div className="practice-books">
            {books.map(({ id, name }) => (
              <Button
                key={id}
                variant="primary"
                icon="play"
                data-rules={id}
                busy={starting === id}
                onClick={() => start(id)}
              >
                Play {name}
              </Button>
            ))}
          </div>
          <p className="muted small">New to Mafia? Start with Classic. Standard is the game that most forums play.</p>
          {practice.obstacle}
          <div className="row">
            <Button variant="quiet" icon="mask" className="practice-role" onClick={() => setChoosing(true)}>
              Choose your role first
            </Button>
          </div>
          {choosing && <RoleSheet books={books} start={start} onClose={() => setChoosing(false)} />}
        </div>
      )}
    </Loaded>
  );
}

function RoleSheet({ books, start, onClose }: { books: Rulebook[]; start: Start; onClose: () => void }): ReactElement {
  const [rules, setRules] = useState(books[0]?.id ?? '');
  const book = books.find(({ id }) => id === rules);
  return (
    <Sheet title="Who will you be?" onClose={onClose}>
      <div data-rules={rules}>
        <Tabs
          label="Rulebook"
          tabs={books.map(({ id, name }) => ({ id, label: name }))}
          value={rules}
          onChange={setRules}
        >
          <div className="stack stack-tight">
            <p className="muted small">{book?.blurb}</p>
            {book?.roles.map(({ id, name, side, card }) => (
              <button key={id} type="button" className="role-pick" onClick={() => start(rules, id)}>
                <span className="card-title">{name}</span>{' '}
                <span className="kicker">{book.sides.find((other) => other.id === side)?.name}</span>{' '}
                <span className="field-hint">{card}</span>
              </button>
            ))}
          </div>
        </Tabs>
      </div>
    </Sheet>
  );
}
