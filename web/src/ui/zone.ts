import { useDevice, writeDevice } from '../api/device.ts';

const ZONE = 'zone';
export const deviceZone: string = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The zone in which times are shown and typed: the profile's, or else this device's. */
export function useZone(): string {
  return useDevice<string>(ZONE) ?? deviceZone;
}

/** Kept on the device, so that a page's times are right before the session has loaded. */
export function rememberZone(zone: string | undefined): void {
  writeDevice(ZONE, zone ?? null);
}

/** A format in whichever zone is asked for. Each is made once, which is slow. */
export function zonedFormat(options: Intl.DateTimeFormatOptions): (time: string | number, zone: string) => string {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (time, timeZone) => {
    const format = formats.get(timeZone) ?? new Intl.DateTimeFormat(undefined, { ...options, timeZone });
    formats.set(timeZone, format);
    return format.format(new Date(time));
  };
}
