import type { Locator, Page } from 'playwright-core';
import { type Device, expectAccessible, openPage, screenshot, signInAs } from './browser.ts';
import type { TestGame } from './game.ts';
import type { Person } from './server.ts';

export async function openGame(game: TestGame, person: Person | null, device: Device = {}, path = ''): Promise<Page> {
  const page = await openPage(game.server.url, device);
  if (person) await signInAs(page, person);
  await page.goto(`/games/${game.id}${path}`);
  return page;
}

/** A busy button ignores presses, so this waits until it is free. */
export function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  const free = ('page' in within ? within.page() : within).locator(':not([aria-busy="true"])');
  return within.getByRole('button', { name, exact: true }).and(free).click();
}

/** Waits until these words are on show. */
export function see(within: Page | Locator, text: string | RegExp): Promise<void> {
  return within.getByText(text).filter({ visible: true }).first().waitFor();
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole('navigation', { name: 'Game' }).getByRole('link', { name }).click();
}

export async function unseal(page: Page): Promise<void> {
  await openTab(page, 'Private');
  await press(page, /tap to open/);
}

export function composerOf(page: Page): Locator {
  return page.locator('.composer').getByRole('textbox');
}

/** Sends the draft, and waits until it has been taken. */
export async function send(page: Page): Promise<void> {
  await press(page, /^(Post|Send)$/);
  await page.locator('.composer[data-open="false"]').waitFor();
}

export async function vote(page: Page, target: string, ballot?: string): Promise<void> {
  await press(page, 'Vote');
  if (ballot) await press(page.getByRole('dialog'), ballot);
  await press(page.getByRole('dialog'), target);
  await send(page);
}

/** Presses one of the host's buttons, fills in its dialog by label, and confirms. */
export async function act(page: Page, label: string, fields: Record<string, string> = {}): Promise<void> {
  await page.getByRole('button', { name: label, exact: true }).first().click();
  const form = page.locator('dialog form');
  for (const [name, value] of Object.entries(fields)) {
    const field = form.getByLabel(name, { exact: true });
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption({ label: value });
    else await field.fill(value);
  }
  await press(form, label);
  await form.waitFor({ state: 'detached' });
}

export async function inspect(page: Page, name: string): Promise<void> {
  await screenshot(page, `game-${name}`, { fullPage: false });
  await expectAccessible(page);
}
