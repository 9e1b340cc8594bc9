import type { ReactElement } from 'react';
import { Page } from '../ui/Page.tsx';

export function HomePage(): ReactElement {
  return <Page title="Games" lead="The automatic Game Organizer for play-by-post Mafia." />;
}
