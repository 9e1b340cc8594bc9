import type { ReactElement } from 'react';
import { useAnswer } from '../api/queries.ts';
import { Markup } from '../game/thread/Markup.tsx';
import { Page } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { useSiteName } from '../ui/site-name.ts';

export function SiteRulesPage(): ReactElement {
  return (
    <Page width="medium" kicker={useSiteName()} title="Site rules">
      <Loaded query={useAnswer('GET /site/pages')}>
        {({ rules }) =>
          rules ? (
            <Markup text={rules} />
          ) : (
            <Empty icon="book" title="None are written">
              Each game has its own, on its Rules tab.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
