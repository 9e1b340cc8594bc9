import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { findChromium, findHeadlessShell, NO_CHROMIUM } from './chromium.ts';
import type { Client } from './client.ts';
import { START } from './server.ts';

/** The built web app, for the test server to serve. */
export const webRoot: string = process.env.DEATHPOST_TEST_WEB_ROOT ?? join(import.meta.dirname, '../../dist/web');

const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

export type Device = { screen?: keyof typeof SCREENS; theme?: 'light' | 'dark'; timeZone?: string };

/** A browser: where it is installed, what to say if it is not, and how to start it. */
export type Engine = { path: string | undefined; missing: string; launch(path?: string): Promise<Browser> };

export const WHOLE_CHROMIUM: Engine = {
  path: findChromium(),
  missing: NO_CHROMIUM,
  launch: (executablePath) => chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] }),
};

const CHROMIUM: Engine = { ...WHOLE_CHROMIUM, path: findHeadlessShell() ?? WHOLE_CHROMIUM.path };

/** Chromium's own note of a refusal, or of a server that is away. The app is expected to meet both. */
const EXPECTED_NOISE = /^Failed to load resource: (net::|the server responded with a status of 4)/;

/** The hash of `body {}`, a style that Playwright adds for a screenshot in Firefox and that the site's policy refuses. */
const SCREENSHOT_STYLE = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';

/** Time-outs only end a test that has already failed, so they allow for a very busy machine. */
export const PATIENT = { timeout: 60_000 };
const WHOLE_TEST = { timeout: 600_000 };

let engine = CHROMIUM;
let browser: Promise<Browser> | undefined;
let pagesOpened = 0;
const faults: string[] = [];

/** A suite that needs a browser. After each test its pages are closed, and any console error fails it. */
export function describeInBrowser(name: string, suite: () => void, wanted: Engine = CHROMIUM): void {
  if (wanted.path) {
    describe(name, WHOLE_TEST, () => {
      beforeAll(() => {
        engine = wanted;
      });
      suite();
      afterEach(closePages);
      afterAll(closeBrowser);
    });
  } else if (process.env.CI === 'true') {
    it(name, () => expect.fail(wanted.missing));
  } else {
    process.stderr.write(`\nSKIPPED the browser tests of "${name}". ${wanted.missing}\n`);
    describe.skip(name, suite);
  }
}

/** One person's browser, with cookies and storage of its own. `page.goto('/new')` is relative to `origin`. */
export async function openPage(origin: string, device: Device = {}): Promise<Page> {
  const { screen = 'desktop', theme = 'light', timeZone = 'Europe/London' } = device;
  browser ??= engine.launch(engine.path);
  const context = await (await browser).newContext({
    ...SCREENS[screen],
    baseURL: origin,
    colorScheme: theme,
    reducedMotion: 'reduce',
    locale: 'en-GB',
    timezoneId: timeZone,
  });
  context.setDefaultTimeout(PATIENT.timeout);
  context.on('weberror', (fault) => {
    const { stack, message } = fault.error();
    if (!message.includes(SCREENSHOT_STYLE)) faults.push(stack ?? message);
  });
  context.on('console', (message) => {
    if (message.type() === 'error' && !EXPECTED_NOISE.test(message.text())) faults.push(message.text());
  });
  await context.addInitScript(shiftDate, START - Date.now());
  const page = await context.newPage();
  await page.addInitScript(seedRandomValues, pagesOpened++);
  return page;
}

/** Runs in the page. Playwright's own clock would also replace the timers, whose order some tests are about. */
function shiftDate(shift: number): void {
  const now = Date.now;
  Date.now = () => now() + shift;
  globalThis.Date = new Proxy(Date, {
    construct: (real, parts) => (parts.length === 0 ? new real(real.now()) : new real(...parts)),
  });
}

/** Runs in the page, whose entropy goes into the dice. A tab's name outlasts a reload, so no key comes twice. */
function seedRandomValues(page: number): void {
  crypto.getRandomValues = (values) => {
    let state = Number(window.name || page * 7919 + 1);
    for (const place of values.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      values[place] = state >>> (32 - 8 * values.BYTES_PER_ELEMENT);
    }
    window.name = String(state);
    return values;
  };
}

/** Signs the page's browser in as someone who was registered through the API. */
export async function signInAs(page: Page, { url, cookie }: Client): Promise<void> {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
}

/** Taps as on a slow phone, where taps are heard before any timer, and says whether the control is then checked. */
export function tapAheadOfTimers(control: Locator, taps = 1): Promise<boolean | undefined> {
  return control.evaluate(async (element, times) => {
    for (let tap = 0; tap < times; tap++) {
      element.click();
      for (let microtask = 0; microtask < 100; microtask++) await Promise.resolve();
    }
    return element.checked;
  }, taps);
}

/** No axe violations, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // The app has no frames, and without them this mode checks the same rules and opens no second page.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  const width = await page.evaluate<number>('document.documentElement.scrollWidth');
  expect(width, 'the width of the page').toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Saves test-results/NAME.png. */
export async function screenshot(page: Page, name: string, { fullPage = true } = {}): Promise<void> {
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: join(import.meta.dirname, '../../test-results', `${name}.png`), fullPage });
}

async function closePages(): Promise<void> {
  pagesOpened = 0;
  await Promise.all((await browser)?.contexts().map((context) => context.close()) ?? []);
  expect(faults.splice(0), 'errors in the console').toEqual([]);
}

async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}
