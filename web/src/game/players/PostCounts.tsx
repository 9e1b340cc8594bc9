import './post-counts.css';
import { type ReactElement, useState } from 'react';
import type { Answer } from '../../api/client.ts';
import { useAnswer } from '../../api/queries.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { threadRules } from '../thread/thread-rules.ts';

type Counts = Answer<'GET /games/:game/post-counts'>;
type Row = { seat: number; author: string; byPhase: Map<string, number>; total: number };

export function PostCounts({ onClose }: { onClose: () => void }): ReactElement {
  const { game, address } = useGame();
  const query = useAnswer('GET /games/:game/post-counts', address);
  return (
    <Sheet title="Post counts" onClose={onClose}>
      {threadRules(game.hosting).map((rule) => (
        <p key={rule} className="muted small">
          {rule}
        </p>
      ))}
      <Loaded query={query}>{(counts) => <CountsTable counts={counts} />}</Loaded>
    </Sheet>
  );
}

/** A row for everyone who has held a seat, the busiest first. */
function rowsOf(names: string[], counts: Counts): Row[] {
  const rows = new Map<string, Row>();
  const rowOf = (seat: number, author: string): Row => {
    const row = rows.get(`${seat} ${author}`) ?? { seat, author, byPhase: new Map(), total: 0 };
    rows.set(`${seat} ${author}`, row);
    return row;
  };
  for (const [seat, name] of names.entries()) rowOf(seat, name);
  for (const { seat, author, phase, posts } of counts) {
    const row = rowOf(seat, author);
    row.byPhase.set(phase, posts);
    row.total += posts;
  }
  return [...rows.values()].sort((a, b) => b.total - a.total);
}

function CountsTable({ counts }: { counts: Counts }): ReactElement {
  const { game, link } = useGame();
  const { seats, phase, threadOpen } = game.table;
  const [chosen, setChosen] = useState<number[]>([]);
  // The newest first, which is the one that a phone has room for.
  const phases = [
    ...new Set([...counts.map((count) => count.phase), ...(phase && threadOpen ? [phase.label] : [])]),
  ].reverse();
  const names = seats.map(({ name }) => name);
  return (
    <>
      <div className="post-counts">
        <table>
          <thead>
            <tr>
              {['Player', 'Total', ...phases].map((label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rowsOf(names, counts).map(({ seat, author, byPhase, total }) => (
              <tr key={`${seat} ${author}`}>
                <th scope="row">
                  <label>
                    <input
                      type="checkbox"
                      checked={chosen.includes(seat)}
                      onChange={({ target }) =>
                        setChosen(target.checked ? [...chosen, seat] : chosen.filter((other) => other !== seat))
                      }
                    />
                    <bdi>{author}</bdi>
                    <span className="muted small">
                      {author !== names[seat] ? 'replaced' : seats[seat]?.death && 'dead'}
                    </span>
                  </label>
                </th>
                <td>
                  <strong>{total}</strong>
                </td>
                {phases.map((label) => (
                  <td key={label}>{byPhase.get(label) ?? 0}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="post-counts-foot row">
        {chosen.length > 0 ? (
          <ButtonLink variant="primary" icon="filter" to={link('', { seats: chosen.join() })}>
            Read their posts
          </ButtonLink>
        ) : (
          <p className="muted small">Tick some players to read their posts together.</p>
        )}
      </div>
    </>
  );
}
