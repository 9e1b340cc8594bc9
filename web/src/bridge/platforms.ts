import type { PlatformName } from '../../../src/protocol/carrying.ts';

export const PLATFORM_NAMES: Record<PlatformName, string> = {
  discord: 'Discord',
  discourse: 'Discourse',
  nodebb: 'NodeBB',
  phpbb: 'phpBB',
  xenforo: 'XenForo',
};
