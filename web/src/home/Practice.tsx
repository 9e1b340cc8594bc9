import { type ReactElement, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Rulebook } from '../../../src/protocol/rulebook.ts';
import { refresh, useAction } from '../api/queries.ts';
import { randomHex } from '../api/random.ts';
import { useRulebooks } from '../api/rulebooks.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Loaded, Problem } from '../ui/States.tsx';
import { Tabs } from '../ui/Tabs.tsx';

type Start = (rules: string, role?: string) => void;

export function Practice(): ReactElement {
  const navigate = useNavigate();
  const rulebooks = useRulebooks();
  const [choosing, setChoosing] = useState(false);
  const practice = useAction('POST /practice', { onSuccess: ({ id }) => navigate(`/games/${id}`) });
  const starting = practice.isPending || practice.isSuccess;

  // A visitor is now a guest. Learning that only on leaving keeps the front page still while the game loads.
  useEffect(() => (starting ? () => void refresh('GET /session') : undefined), [starting]);

  function start(rules: string, role?: string): void {
    setChoosing(false);
    if (!starting) practice.mutate({ body: { rules, role, entropy: randomHex() } });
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
                busy={starting && practice.variables.body.rules === id}
                onClick={() => start(id)}
              >
                Play {name}
              </Button>
            ))}
          </div>
          <Problem error={practice.error} />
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
