import type { ReactElement } from 'react';
import { ButtonLink } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';

export function NotFound(): ReactElement {
  return (
    <Page
      width="medium"
      kicker="Missing, presumed dead"
      title="No such page"
      lead="Nobody here has seen it, or nobody is talking. Check that the whole address was copied."
    >
      <div className="row">
        <ButtonLink to="/" variant="primary" icon="arrow-left">
          Back to the front page
        </ButtonLink>
      </div>
    </Page>
  );
}
