import { DEFAULT_SITE_NAME } from '../../../src/protocol/api/limits.ts';
import { useDevice, writeDevice } from '../api/device.ts';

const SITE_NAME = 'site-name';

export function useSiteName(): string {
  return useDevice<string>(SITE_NAME) ?? DEFAULT_SITE_NAME;
}

/** Kept on the device, so that the masthead is right before the session has loaded. */
export function rememberSiteName(name: string): void {
  writeDevice(SITE_NAME, name === DEFAULT_SITE_NAME ? null : name);
}
