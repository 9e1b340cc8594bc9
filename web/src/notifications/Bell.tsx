import './notifications.css';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { Notification } from '../../../src/protocol/api/notifications.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { Unread } from '../ui/Badge.tsx';
import { ButtonLink, IconButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { Ago } from '../ui/Time.tsx';
import { kinds } from './kinds.ts';

export function Bell({ guest }: { guest: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  const notifications = useAnswer('GET /notifications', undefined, { refetchInterval: open ? 10_000 : 45_000 });
  const markRead = useAction('POST /notifications/read', { refreshes: ['GET /notifications'] });
  const unread = notifications.data?.filter(({ read }) => !read).length ?? 0;

  function show(): void {
    setOpen(true);
    void notifications.refetch();
  }

  // They are marked on closing, so that the new ones stand out for as long as the list is shown.
  function close(): void {
    setOpen(false);
    if (unread > 0) markRead.mutate({});
  }

  return (
    <>
      <IconButton
        icon="bell"
        className="bell"
        label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'}
        aria-haspopup="dialog"
        onClick={show}
      >
        <Unread count={unread} />
      </IconButton>
      {open && (
        <Sheet title="Notifications" onClose={close}>
          <Loaded query={notifications}>{(list) => <List notifications={list} onFollow={close} />}</Loaded>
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

function List({ notifications, onFollow }: { notifications: Notification[]; onFollow: () => void }): ReactElement {
  const games = useAnswer('GET /games').data?.yours ?? [];
  if (notifications.length === 0) {
    return (
      <Empty icon="bell" title="All quiet">
        New phases, near deadlines and mentions will turn up here.
      </Empty>
    );
  }
  return (
    <ul className="plain-list">
      {notifications.map(({ id, kind, text, path, time, read }) => (
        <li key={id}>
          <Link className="notification" data-read={read} to={path} onClick={onFollow}>
            <Icon name={kinds[kind].icon} />
            <span>
              {!read && <span className="visually-hidden">New: </span>}
              {text}
            </span>
            <span className="notification-source">
              <b>{games.find((game) => path.startsWith(`/games/${game.id}`))?.title}</b> <Ago time={time} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
