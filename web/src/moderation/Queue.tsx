import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { Report } from '../../../src/protocol/api/moderation.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { addressOf } from '../api/client.ts';
import { useAnswer } from '../api/queries.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Card, Fold } from '../ui/Card.tsx';
import { TextField } from '../ui/Field.tsx';
import { Empty, Loaded, Problem } from '../ui/States.tsx';
import { Ago } from '../ui/Time.tsx';
import { toast } from '../ui/Toasts.tsx';
import { AccountActs } from './AccountActs.tsx';
import { ActButton, useModeration } from './ActButton.tsx';
import { HideButton } from './game-acts.tsx';

export function Queue(): ReactElement {
  const query = useAnswer('GET /moderation/reports', undefined, { refetchInterval: 30_000 });
  return (
    <Loaded query={query}>
      {({ reports, total }) => (
        <>
          {total === 0 && (
            <Empty icon="check" title="A quiet night">
              No report is waiting.
            </Empty>
          )}
          {reports.map((report) => (
            <ReportCard key={report.id} report={report} />
          ))}
          {total > reports.length && <p className="muted">{total - reports.length} more wait behind these.</p>}
        </>
      )}
    </Loaded>
  );
}

function titleOf({ type, post, account }: Report): string {
  if (post)
    return post.number === null ? `A private message by ${post.author}` : `Post #${post.number} by ${post.author}`;
  return { post: 'A post', game: 'A game', account: `The account ${account ?? '(deleted)'}` }[type];
}

function ReportCard({ report }: { report: Report }): ReactElement {
  const { id, type, time, reporter, note, text, images, game, post, account } = report;
  const close = useModeration(() => toast('Report closed.'));
  return (
    <Card
      title={titleOf(report)}
      aside={post?.removed ? <Badge>Removed</Badge> : game?.hidden && <Badge>Hidden</Badge>}
    >
      <p className="muted small">
        {game && (
          <>
            <Link to={`/games/${game.id}${post?.number ? `#post-${post.number}` : ''}`}>{game.title}</Link>
            {' · '}
          </>
        )}
        reported {reporter && `by ${reporter} `}
        <Ago time={time} />
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, which a keyboard must be able to do */}
      <blockquote className="evidence" tabIndex={0}>
        {text}
      </blockquote>
      {game && images.length > 0 && (
        <Fold title={`Show its ${counted(images.length, 'image')}`}>
          {images.map((image) => (
            <img
              key={image}
              className="evidence-image"
              src={addressOf('GET /games/:game/images/:image', { params: { game: game.id, image } })}
              alt="From the reported post"
              loading="lazy"
            />
          ))}
        </Fold>
      )}
      <p className="report-note">
        <strong>The report:</strong> {note}
      </p>
      <div className="row report-acts">
        <PostActs report={report} />
        {game && type === 'game' && <HideButton game={game.id} hidden={game.hidden} />}
        {game?.needsHost && (
          <ActButton
            label="Name a host"
            icon="crown"
            explain="They become the game’s main host, and start blind. The thread is told."
            action={(field) => ({ action: 'appoint-host', game: game.id, name: field('name') })}
          >
            <TextField name="name" label="Account name" required maxLength={40} autoComplete="off" />
          </ActButton>
        )}
      </div>
      {account && (
        <Fold title={`Act on ${account}`} open={type === 'account'}>
          <AccountActs name={account} />
        </Fold>
      )}
      {!account && post?.seated && (
        <p className="muted small">
          The account behind this name is not shown while the game runs. To act on it, leave the report open until then.
        </p>
      )}
      <Problem error={close.error} />
      <div className="row">
        <Button
          variant="primary"
          icon="check"
          busy={close.isPending}
          onClick={() => close.mutate({ do: { action: 'close-report', report: id } })}
        >
          Close the report
        </Button>
      </div>
    </Card>
  );
}

function PostActs({ report: { id, post } }: { report: Report }): ReactNode {
  if (!post) return null;
  return (
    <>
      {!post.removed && (
        <ActButton
          label="Remove the post"
          icon="trash"
          explain="Its readers see that a moderator removed it, and why. A vote in it still counts."
          action={() => ({ action: 'remove-reported-post', report: id })}
        />
      )}
      {post.seated && (
        <ActButton
          label="Unseat"
          title={`Unseat ${post.author}`}
          icon="mute"
          explain="They are muted, and their seat calls for a replacement. Their account is not touched."
          action={() => ({ action: 'unseat', report: id })}
        />
      )}
    </>
  );
}
