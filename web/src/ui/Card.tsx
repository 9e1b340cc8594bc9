import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

type CardProps = { title?: ReactNode; level?: 2 | 3; aside?: ReactNode; className?: string; children: ReactNode };

export function Card({ title, level = 2, aside, className, children }: CardProps): ReactElement {
  const Heading = `h${level}` as const;
  return (
    <section className={classes('card stack', className)}>
      {title && (
        <div className="row row-apart">
          <Heading className="card-title">{title}</Heading>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

type FoldProps = { title: ReactNode; hint?: ReactNode; open?: boolean; children: ReactNode };

/** A card that starts closed. */
export function Fold({ title, hint, open, children }: FoldProps): ReactElement {
  return (
    <details className="fold" open={open}>
      <summary>
        <span>
          <span className="field-label">{title}</span>
          {hint && <span className="field-hint">{hint}</span>}
        </span>
        <Icon name="chevron-down" />
      </summary>
      <div className="fold-body stack">{children}</div>
    </details>
  );
}
