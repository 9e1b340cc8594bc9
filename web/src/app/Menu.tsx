import type { ReactElement } from 'react';
import { NavLink, useNavigate } from 'react-router';
import { isModerator } from '../../../src/protocol/api/standing.ts';
import { erasePersonalData, hasDrafts } from '../api/device.ts';
import { useAction } from '../api/queries.ts';
import { changeAccount, useAccount, useDoor, useSession } from '../api/session.ts';
import { profilePath } from '../people/paths.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Problem } from '../ui/States.tsx';
import { useStored } from '../ui/stored.ts';
import { InstallButton } from './InstallButton.tsx';
import { sections } from './sections.ts';

export function Menu({ onClose }: { onClose: () => void }): ReactElement {
  const account = useAccount();
  const register = useDoor('/register');
  const signIn = useDoor('/sign-in');
  const member = account !== null && !account.guest;
  const links = [...sections];
  if (useSession().data?.site.hasRules) links.push({ path: '/site-rules', label: 'Site rules', icon: 'book' });
  if (member)
    links.push(
      { path: profilePath(account.name), label: 'Your profile', icon: 'hat' },
      { path: '/account', label: 'Your account', icon: 'person' },
    );
  else
    links.push({ path: register, label: 'Register', icon: 'pencil' }, { path: signIn, label: 'Sign in', icon: 'key' });
  if (isModerator(account)) links.push({ path: '/moderation', label: 'Moderation', icon: 'flag' });
  if (account?.admin) links.push({ path: '/admin', label: 'Site admin', icon: 'shield' });

  return (
    <Sheet title={member ? account.name : 'Menu'} onClose={onClose}>
      <nav className="menu" aria-label="Menu">
        {links.map(({ path, label, icon }) => (
          <NavLink key={path} className="menu-link" to={path} end onClick={onClose}>
            <Icon name={icon} />
            {label}
          </NavLink>
        ))}
      </nav>
      <ThemeSwitch />
      <InstallButton />
      {account && <SignOut guest={account.guest} onDone={onClose} />}
    </Sheet>
  );
}

const themes = [
  { id: 'system', label: 'Auto', icon: 'sliders' },
  { id: 'light', label: 'Light', icon: 'sun' },
  { id: 'dark', label: 'Dark', icon: 'moon' },
] as const;

function ThemeSwitch(): ReactElement {
  const [theme, setTheme] = useStored('theme', 'system');

  function choose(id: string): void {
    setTheme(id);
    document.documentElement.dataset.theme = id;
  }

  return (
    <fieldset className="themes" aria-label="Theme">
      {themes.map(({ id, label, icon }) => (
        <Button key={id} icon={icon} aria-pressed={id === theme} onClick={() => choose(id)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

function SignOut({ guest, onDone }: { guest: boolean; onDone: () => void }): ReactElement {
  const navigate = useNavigate();
  const signOut = useAction('DELETE /session', {
    onSuccess: async () => {
      await changeAccount();
      onDone();
      await navigate('/');
    },
  });

  // The drafts go whether or not an answer comes.
  function leave(): void {
    erasePersonalData();
    signOut.mutate({});
  }

  return (
    <>
      {hasDrafts() && <p className="muted small">You have unsent drafts. Signing out erases them from this device.</p>}
      <Problem error={signOut.error} />
      <Button variant="quiet" icon="door" busy={signOut.isPending} onClick={leave}>
        {guest ? 'Leave, and give up this guest’s games' : 'Sign out'}
      </Button>
    </>
  );
}
