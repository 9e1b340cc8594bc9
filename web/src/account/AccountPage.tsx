import type { ReactElement } from 'react';
import { CalendarCard } from '../notifications/CalendarCard.tsx';
import { PreferencesCard } from '../notifications/PreferencesCard.tsx';
import { ProfileCard } from '../people/ProfileCard.tsx';
import { Page } from '../ui/Page.tsx';
import { DeletionFold, EmailFold, PasswordFold, SessionsFold } from './folds.tsx';
import { MembersOnly } from './MembersOnly.tsx';
import { ProviderFolds } from './ProviderFolds.tsx';
import { TokensFold } from './TokensFold.tsx';

export function AccountPage(): ReactElement {
  return (
    <Page width="medium" kicker="Personnel file" title="Your account">
      <MembersOnly reason="Sign in to see your account.">
        {(account, site) => (
          <>
            <ProfileCard account={account} />
            <PreferencesCard account={account} site={site} />
            <CalendarCard />
            <h2 className="card-title ruled section-break">Signing in as {account.name}</h2>
            <div className="stack stack-tight">
              <PasswordFold />
              <ProviderFolds providers={site.providers} />
              {(site.email || account.email) && <EmailFold account={account} />}
              <SessionsFold />
              <TokensFold />
              <DeletionFold account={account} />
            </div>
          </>
        )}
      </MembersOnly>
    </Page>
  );
}
