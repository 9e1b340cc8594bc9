import './home.css';
import type { ReactElement } from 'react';
import { useSession } from '../api/session.ts';
import { Page } from '../ui/Page.tsx';
import { Failure, Loading } from '../ui/States.tsx';
import { Dashboard } from './Dashboard.tsx';
import { FrontPage } from './FrontPage.tsx';

export function HomePage(): ReactElement {
  const { data, error, refetch } = useSession();
  if (data)
    return data.account ? <Dashboard account={data.account} site={data.site} /> : <FrontPage site={data.site} />;
  if (!error) return <Loading />;
  // Not the visitors' page, which would tell a player that they have been signed out.
  return (
    <Page title="Your games">
      <Failure error={error} onRetry={() => refetch()} />
    </Page>
  );
}
