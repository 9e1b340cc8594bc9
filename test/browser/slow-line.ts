import type { Page, Route } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENT } from '../support/browser.ts';

/** A route that is set while the service worker takes over the page may miss its request. */
export function untilTakenOver(page: Page): Promise<void> {
  return expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null'), PATIENT).toBe(true);
}

/** Holds back the next request to an address. What it gives waits for that request. */
export async function holdNext(page: Page, address: string): Promise<() => Promise<Route>> {
  await untilTakenOver(page);
  const held: Route[] = [];
  await page.route(address, (route) => void held.push(route), { times: 1 });
  return async () => {
    await expect.poll(() => held.length, PATIENT).toBe(1);
    return held[0];
  };
}
