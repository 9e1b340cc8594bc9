import './notifications.css';
import { type ReactElement, useEffect, useState } from 'react';
import { Link } from 'react-router';
import type { Notification } from '../../../src/protocol/api/notifications.ts';
import { ORDER_REMINDER } from '../../../src/protocol/wording.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { Unread } from '../ui/Badge.tsx';
import { Button, ButtonLink, IconButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { Ago } from '../ui/Time.tsx';
import { useOnScreen, useRevealed } from '../ui/visibility.ts';
import { kinds } from './kinds.ts';

/** Only some roles get these, so they are neither shown nor counted until asked for. */
function tellsOfRole({ kind, text }: Notification): boolean {
  return kind === 'room' || (kind === 'deadline' && text.endsWith(ORDER_REMINDER));
}

export function Bell({ guest }: { guest: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  const [seen] = useState(new Set<string>());
  const notifications = useAnswer('GET /notifications', undefined, { refetchInterval: open ? 10_000 : 45_000 });
  const markRead = useAction('POST /notifications/read', { refreshes: ['GET /notifications'] });
  const fresh = notifications.data?.filter(({ read }) => !read) ?? [];
  const unread = fresh.filter((notification) => !tellsOfRole(notification));

  function show(): void {
    setOpen(true);
    void notifications.refetch();
  }

  // They are marked on closing, so that the new ones stand out for as long as the list is shown.
  function close(): void {
    setOpen(false);
    const ids = fresh.map(({ id }) => id).filter((id) => seen.has(id));
    if (ids.length > 0) markRead.mutate({ query: { ids: ids.join() } });
  }

  function markAll(): void {
    for (const { id } of unread) seen.add(id);
    close();
  }

  return (
    <>
      <IconButton
        icon="bell"
        className="bell"
        label={unread.length > 0 ? `Notifications, ${unread.length} unread` : 'Notifications'}
        aria-haspopup="dialog"
        onClick={show}
      >
        <Unread count={unread.length} />
      </IconButton>
      {open && (
        <Sheet title="Notifications" onClose={close}>
          <Loaded query={notifications}>
            {(list) => <Lists list={list} seen={seen} onFollow={close} onMarkAll={unread.length > 0 && markAll} />}
          </Loaded>
          {!guest && (
            <ButtonLink to="/account" variant="quiet" icon="sliders" onClick={close}>
              Choose what you are told
            </ButtonLink>
          )}
        </Sheet>
      )}
    </>
  );
}

type Following = { seen: Set<string>; onFollow: () => void };
type ListsProps = Following & { list: Notification[]; onMarkAll: (() => void) | false };

function Lists({ list, onMarkAll, ...following }: ListsProps): ReactElement {
  const [revealed, reveal] = useRevealed();
  const shown = list.filter((notification) => tellsOfRole(notification) === revealed);
  return (
    <>
      <div className="row row-apart">
        <Button small icon="lock" aria-pressed={revealed} onClick={() => reveal(!revealed)}>
          Private ones
        </Button>
        {onMarkAll && !revealed && (
          <Button small variant="quiet" icon="check" onClick={onMarkAll}>
            Mark all as read
          </Button>
        )}
      </div>
      {shown.length === 0 ? (
        <Empty icon={revealed ? 'lock' : 'bell'} title="All quiet">
          {revealed ? 'Word of your rooms and orders' : 'New phases, near deadlines and mentions'} will turn up here.
        </Empty>
      ) : (
        <ul className="plain-list">
          {shown.map((notification) => (
            <Item key={notification.id} notification={notification} {...following} />
          ))}
        </ul>
      )}
    </>
  );
}

function Item({ notification, seen, onFollow }: Following & { notification: Notification }): ReactElement {
  const { id, kind, text, path, time, read } = notification;
  const games = useAnswer('GET /games', undefined, { staleTime: 10_000 }).data?.yours ?? [];
  // Its last line, so that one that only peeps over the edge stays unread.
  const [foot, setFoot] = useState<HTMLElement | null>(null);
  const onScreen = useOnScreen(foot);
  useEffect(() => {
    if (onScreen) seen.add(id);
  }, [onScreen, seen, id]);

  function follow(): void {
    seen.add(id);
    onFollow();
  }

  return (
    <li>
      <Link className="notification" data-read={read} to={path} onClick={follow}>
        <Icon name={kinds[kind].icon} />
        <span>
          {!read && <span className="visually-hidden">New: </span>}
          {text}
        </span>
        <span className="notification-source" ref={setFoot}>
          <b>{games.find((game) => path.startsWith(`/games/${game.id}`))?.title}</b> <Ago time={time} />
        </span>
      </Link>
    </li>
  );
}
