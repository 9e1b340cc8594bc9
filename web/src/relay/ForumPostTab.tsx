import './relay.css';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useAnswer } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { Card } from '../ui/Card.tsx';
import { Loaded } from '../ui/States.tsx';
import { QuotedPost } from './PostLine.tsx';

export function ForumPostTab(): ReactElement {
  const { params, query } = useGame().address;
  const { number = '' } = useParams();
  const answer = useAnswer('GET /games/:game/relay/posts/:number', { params: { ...params, number }, query });
  return (
    <div className="game-column">
      <Loaded query={answer}>
        {(post) => (
          <Card title={`Post #${post.number} on the forum`}>
            <QuotedPost post={post} />
            <p className="muted small">As it was counted, without its quotes, spoilers or later edits.</p>
            {post.url && (
              <a href={post.url} target="_blank" rel="noreferrer">
                Open it on the forum
              </a>
            )}
          </Card>
        )}
      </Loaded>
    </div>
  );
}
