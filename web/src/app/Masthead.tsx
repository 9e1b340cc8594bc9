import { type ReactElement, useEffect, useState } from 'react';
import { Link, NavLink } from 'react-router';
import { DEFAULT_SITE_NAME } from '../../../src/protocol/api/limits.ts';
import { useDoor, useSession } from '../api/session.ts';
import { Bell } from '../notifications/Bell.tsx';
import { ButtonLink, IconButton } from '../ui/Button.tsx';
import { rememberSiteName, useSiteName } from '../ui/site-name.ts';
import { Menu } from './Menu.tsx';
import { sections } from './sections.ts';

export function Masthead(): ReactElement {
  const session = useSession().data;
  const signIn = useDoor('/sign-in');
  const [menuOpen, setMenuOpen] = useState(false);
  const name = session?.site.name;
  useEffect(() => {
    if (name) rememberSiteName(name);
  }, [name]);
  return (
    <header className="masthead">
      <div className="masthead-row">
        <Wordmark />
        <nav className="masthead-sections" aria-label="Site">
          {sections.map(({ path, label }) => (
            <NavLink key={path} to={path} end>
              {label}
            </NavLink>
          ))}
        </nav>
        <div className="masthead-tools">
          {session?.account === null && (
            <ButtonLink to={signIn} variant="quiet">
              Sign in
            </ButtonLink>
          )}
          {session?.account && <Bell guest={session.account.guest} />}
          <IconButton icon="menu" label="Menu" aria-haspopup="dialog" onClick={() => setMenuOpen(true)} />
        </div>
      </div>
      {menuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}

function Wordmark(): ReactElement {
  const name = useSiteName();
  return (
    <Link to="/" className="wordmark">
      <svg viewBox="9 14 46 40" width="32" height="28" aria-hidden="true">
        <path d="M11 18h42v29H11z" fill="currentColor" />
        <path d="m11 18 21 16 21-16" fill="none" stroke="#17130f" strokeWidth="2.5" />
        <path d="M32 27a7 7 0 0 1 2.5 13.54V50a2.5 2.5 0 0 1-5 0v-9.46A7 7 0 0 1 32 27z" fill="#c1272d" />
      </svg>
      {name === DEFAULT_SITE_NAME ? (
        <span>
          Death<i>post</i>
        </span>
      ) : (
        <span className="wordmark-own">{name}</span>
      )}
    </Link>
  );
}
