import './home.css';
import type { ReactElement } from 'react';
import { useSession } from '../api/session.ts';
import { Loading } from '../ui/States.tsx';
import { Dashboard } from './Dashboard.tsx';
import { FrontPage } from './FrontPage.tsx';

export function HomePage(): ReactElement {
  const { data, isFetched } = useSession();
  if (!isFetched) return <Loading />;
  return data?.account ? <Dashboard account={data.account} /> : <FrontPage />;
}
