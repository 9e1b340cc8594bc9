import { type ReactNode, useState } from 'react';
import { Button } from '../ui/Button.tsx';

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** A browser makes its offer once, soon after loading, and long before the menu is opened. */
let unanswered: InstallOffer | null = null;
addEventListener('beforeinstallprompt', (event) => {
  unanswered = event as InstallOffer;
});

export function InstallButton(): ReactNode {
  const [offer, setOffer] = useState(unanswered);
  if (!offer) return null;

  function install(): void {
    void offer?.prompt();
    unanswered = null;
    setOffer(null);
  }

  return (
    <Button icon="download" onClick={install}>
      Install the app
    </Button>
  );
}
