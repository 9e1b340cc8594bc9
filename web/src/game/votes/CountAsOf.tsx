import type { ReactElement } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { countAsOf, stepOf, votersAt } from '../../../../src/view/history.ts';
import { Loaded } from '../../ui/States.tsx';
import { Count } from './Count.tsx';
import { useHistories } from './histories.ts';

export function CountAsOf({ post, onLeave }: { post: Post; onLeave: () => void }): ReactElement {
  return (
    <Loaded query={useHistories()}>
      {(histories) => {
        const open = histories.filter(({ phase }) => phase.label === post.phase);
        if (open.length === 0) return <p className="muted">No vote was open when this was posted.</p>;
        return open.map((history) => {
          const { votes, unsure } = countAsOf(history, post.number);
          const voters = votersAt(history, stepOf(history, post.number));
          const label = `${history.ballot.label} vote as of this post`;
          return (
            <div key={history.ballot.id} className="card stack stack-tight">
              <Count label={label} votes={votes} voters={voters} ballot={history.ballot} onLeave={onLeave} />
              {unsure && <p className="small muted">The next change has no post, and is left out.</p>}
            </div>
          );
        });
      }}
    </Loaded>
  );
}
