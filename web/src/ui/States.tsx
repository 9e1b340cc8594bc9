import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Tone } from './Badge.tsx';
import { Button } from './Button.tsx';
import { Icon, type IconName } from './Icon.tsx';

export function Loading({ label = 'Loading…' }: { label?: string }): ReactElement {
  return (
    <div className="state loading" role="status">
      <span className="spinner" />
      <span className="typed small">{label}</span>
    </div>
  );
}

type EmptyProps = { icon: IconName; title: string; action?: ReactNode; children?: ReactNode };

export function Empty({ icon, title, action, children }: EmptyProps): ReactElement {
  return (
    <div className="state">
      <Icon name={icon} size={36} />
      <p className="state-title">{title}</p>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

/** In place of something that could not be loaded. */
export function Failure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  const retry = (
    <Button icon="refresh" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon="alert" title="This did not load" action={retry}>
        {error.message}
      </Empty>
    </div>
  );
}

/** A query's three states. What was once loaded stays shown when a later fetch fails. */
export function Loaded<Data>(props: { query: UseQueryResult<Data>; children: (data: Data) => ReactNode }): ReactNode {
  const { data, error, refetch } = props.query;
  if (data !== undefined) return props.children(data);
  return error ? <Failure error={error} onRetry={() => refetch()} /> : <Loading />;
}

type CalloutProps = { tone?: Tone; icon?: IconName; role?: 'alert' | 'status'; children: ReactNode };

export function Callout({ tone = 'info', icon, role, children }: CalloutProps): ReactElement {
  const usual: Partial<Record<Tone, IconName>> = { good: 'check', warn: 'alert', bad: 'alert' };
  return (
    <div className="callout" data-tone={tone} role={role}>
      <Icon name={icon ?? usual[tone] ?? 'info'} />
      <div>{children}</div>
    </div>
  );
}

/** A refusal, beside the form that met it. */
export function Problem({ error }: { error: Error | null | undefined }): ReactNode {
  if (!error) return null;
  return (
    <Callout tone="bad" role="alert">
      {error.message}
    </Callout>
  );
}
