import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

export type Tone = 'plain' | 'accent' | 'good' | 'warn' | 'bad' | 'info';

type Toned = { tone?: Tone; children: ReactNode };

export function Badge({ tone = 'plain', icon, children }: Toned & { icon?: IconName }): ReactElement {
  return (
    <span className="badge" data-tone={tone}>
      {icon && <Icon name={icon} size={14} />}
      {children}
    </span>
  );
}

/** A rubber stamp, for a verdict. */
export function Stamp({ tone = 'accent', children }: Toned): ReactElement {
  return (
    <span className="stamp" data-tone={tone}>
      {children}
    </span>
  );
}

export function Unread({ count }: { count: number }): ReactNode {
  if (count <= 0) return null;
  return (
    <span className="unread">
      {count > 99 ? '99+' : count}
      <span className="visually-hidden"> unread</span>
    </span>
  );
}
