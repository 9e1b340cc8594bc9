import type { IconName } from '../ui/Icon.tsx';

/** The site's navigation: along the masthead on a wide screen, and always in the menu. */
export const sections: { path: string; label: string; icon: IconName }[] = [
  { path: '/', label: 'Games', icon: 'newspaper' },
  { path: '/new', label: 'Host a game', icon: 'plus' },
  { path: '/count', label: 'Count a thread', icon: 'ballot' },
  { path: '/balance', label: 'Test a setup', icon: 'chart' },
  { path: '/verify', label: 'Verify a game', icon: 'dice' },
];
