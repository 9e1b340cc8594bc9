import { type ReactElement, type ReactNode, useEffect } from 'react';
import { classes } from './classes.ts';
import { useSiteName } from './site-name.ts';

export function useTitle(title: string): void {
  const site = useSiteName();
  useEffect(() => {
    document.title = `${title} · ${site}`;
  }, [title, site]);
}

type PageProps = {
  title: string;
  kicker?: string;
  lead?: ReactNode;
  width?: 'narrow' | 'medium';
  children?: ReactNode;
};

/** A page with its heading, which is also the window's title. */
export function Page({ title, kicker, lead, width, children }: PageProps): ReactElement {
  useTitle(title);
  return (
    <div className={classes('page stack', width && `page-${width}`)}>
      <div className="page-head stack stack-tight">
        {kicker && <p className="kicker">{kicker}</p>}
        <h1>{title}</h1>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
