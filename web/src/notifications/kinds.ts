import type { NotificationKind } from '../../../src/protocol/api/notifications.ts';
import type { IconName } from '../ui/Icon.tsx';

export const kinds: Record<NotificationKind, { label: string; icon: IconName }> = {
  phase: { label: 'A new phase', icon: 'newspaper' },
  deadline: { label: 'A deadline is near', icon: 'clock' },
  prod: { label: 'A prod', icon: 'alert' },
  mention: { label: 'A mention', icon: 'quote' },
  room: { label: 'A private message', icon: 'mail' },
  host: { label: 'Hosting matters', icon: 'gavel' },
};
