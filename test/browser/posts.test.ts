import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { COLOURS } from '../../src/reader/colours.ts';
import { type Device, describeInBrowser, PATIENT, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { composerOf, inspect, openGame, openTab, press, see, send } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const DEVICES: Device[] = [
  { screen: 'phone', theme: 'light' },
  { screen: 'desktop', theme: 'dark' },
];
const BY_DAY = { options: { opening: 'day' } };
const READS = `# My reads
${Object.keys(COLOURS)
  .map((colour) => `[color=${colour}]${colour}[/color]`)
  .join(' ')} [color=white]white[/color]
| Player | Read | Day 1 | Day 2 | Day 3 | Day 4 | Altogether |
|---|---|--:|--:|--:|--:|--:|
| Ann | [color=#0f0]Town[/color] | 1 | 2 | 3 | 4 | 10 |

[list=1][*]Lurks[*]Hedges[/list]
[img]https://pictures.invalid/cat.png[/img]`;

async function choose(page: Page, button: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles({ name: 'map.png', mimeType: 'image/png', buffer });
}

const widthOf = (image) => expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth), PATIENT);

describeInBrowser('posts', () => {
  let server: TestServer;
  let picture: Buffer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
    picture = await sharp({ create: { width: 900, height: 400, channels: 3, background: '#246' } })
      .png()
      .toBuffer();
  });
  afterAll(() => server.close());

  it.each(DEVICES)('have colour, tables, links, quotes, images and avatars, on a $screen', async (device) => {
    const game = await TestGame.start(server, { setup: BY_DAY });
    const [ann, bob, cal] = game.players;
    await ann.call('DELETE /account/avatar');
    const first = (await game.post(cal, 'I was at home all night.')).post.number;
    const second = (await game.post(bob, `${READS}\nSee #${first}, and not #999.`)).post.number;
    const page = await openGame(game, ann, device, `#post-${second}`);
    const elsewhere = [];
    page.on('request', (request) => request.url().startsWith(server.url) || elsewhere.push(request.url()));
    const reads = page.locator(`#post-${second}`);
    await reads.getByRole('heading', { name: 'My reads' }).waitFor();
    expect(await reads.getByRole('columnheader').count()).toBe(7);
    expect(await reads.getByRole('link', { name: '#999' }).count()).toBe(0);
    const colourOf = (words) =>
      reads.getByText(words, { exact: true }).evaluate((span) => getComputedStyle(span).color);
    expect(await colourOf('Town')).toBe(device.theme === 'dark' ? 'rgb(128, 216, 132)' : 'rgb(27, 106, 36)');
    await inspect(page, `rich-${device.screen}`);

    await reads.getByRole('link', { name: `#${first}`, exact: true }).click();
    await see(page.getByRole('dialog'), 'I was at home all night.');
    await inspect(page, `post-preview-${device.screen}`);
    await page.getByRole('link', { name: 'Go to this post' }).click();
    await press(page, `More on post ${first}`);
    await press(page, 'Quote, and read on');
    await press(page, `Quote post ${second}`);
    await send(page);
    const quotes = page.locator(`#post-${second + 1} .markup > blockquote`);
    await quotes.getByRole('table').waitFor();
    expect(await quotes.count()).toBe(2);

    await composerOf(page).click();
    await press(page, 'Add an image or formatting');
    await see(page, 'Numbered list');
    await inspect(page, `format-${device.screen}`);
    await press(page, 'Red');
    await page.keyboard.type('The scene');
    await press(page, 'Add an image or formatting');
    await choose(page, 'Image', Buffer.from('Not a picture'));
    await see(page, 'This is not a whole JPEG');
    expect(await composerOf(page).inputValue()).toBe('[color=red]The scene[/color]');
    await press(page, 'Add an image or formatting');
    await choose(page, 'Image', picture);
    await widthOf(page.locator('.composer-rendered img')).toBe(900);
    await inspect(page, `upload-${device.screen}`);
    await send(page);

    await page.goto('/account');
    await choose(page, 'Upload an avatar', picture);
    await see(page, 'Change avatar');
    await inspect(page, `avatar-${device.screen}`);
    await page.goto(`/games/${game.id}#post-${second + 2}`);
    await widthOf(page.locator(`#post-${second + 2} .markup img`)).toBe(900);
    await widthOf(page.locator(`#post-${second + 2} .avatar img`)).toBe(192);
    await inspect(page, `image-${device.screen}`);
    expect(elsewhere).toEqual([]);

    await game.desk({ action: 'call-off' });
    const kept = await (await ann.send('GET /games/:game/archive/page', game.address)).text();
    await page.goto('about:blank');
    await page.setContent(kept);
    await page.locator('.image').scrollIntoViewIfNeeded();
    const { width, height } = await page.locator('.image').boundingBox();
    expect(width / height).toBeCloseTo(900 / 400, 1);
    await inspect(page, `rich-export-${device.screen}`);
  });

  it.each(DEVICES)('keep to the rules that the host sets, on a $screen', async ({ screen, theme }) => {
    const device = { screen, theme: theme === 'dark' ? 'light' : 'dark' };
    const game = await TestGame.start(server, { players: 12, setup: BY_DAY, sighted: true });
    const [ann, bob, cal] = game.players;
    const host = await openGame(game, game.host, device, '/desk');
    await host.getByText('Settings', { exact: true }).click();
    await host.getByText('Thread rules').click();
    await host.getByLabel('Fewest posts in a phase').fill('2');
    await host.getByLabel('Most posts in a phase').fill('1');
    await press(host, 'Save the settings');
    await see(host, 'The minimum of posts is above the cap');
    await host.getByLabel('Fewest posts in a phase').fill('1');
    await host.getByLabel('Minutes without a cap').scrollIntoViewIfNeeded();
    await inspect(host, `thread-rules-${screen}`);
    await press(host, 'Save the settings');
    await see(host, 'Saved.');

    const { post } = await game.post(game.host, 'Be nise.');
    await game.post(bob, 'Hello from Bob');
    await game.post(cal, 'Hello from Cal');
    const page = await openGame(game, ann, device);
    await openTab(host, 'Thread');
    await press(host, `More on post ${post.number}`);
    await press(host, 'Edit');
    await host.getByRole('textbox', { name: 'Announcement' }).fill('Be nice.');
    await inspect(host, `edit-${screen}`);
    await press(host, 'Save the edit');
    await see(page, 'Be nice.');
    await see(page.locator(`#post-${post.number}`), 'Edited');

    await openTab(host, 'Private');
    await press(host, /tap to open/);
    await host.getByLabel('Conversation').selectOption('room-mafia');
    await composerOf(host).fill('Orders by nine, please.');
    await send(host);
    expect((await game.page(game.host, 'room-mafia')).posts).toMatchObject([{ author: 'Hope' }]);
    await inspect(host, `host-in-room-${screen}`);

    await composerOf(page).fill('Hello from Ann');
    await see(page, '1 post left in Day 1.');
    await send(page);
    await composerOf(page).fill('He lies.\n**Vote: Bob**');
    await see(page, 'You have made the 1 post that Day 1 allows.');
    await inspect(page, `cap-${screen}`);
    await press(page, 'Post only the vote');
    await expect.poll(() => composerOf(page).inputValue(), PATIENT).toBe('He lies.');
    expect((await game.view()).table.counts[0].votes).toMatchObject([{ voter: 0, choice: 1 }]);

    await openTab(page, 'Players');
    await press(page, 'Post counts');
    expect(await page.getByRole('row', { name: 'Ann' }).getByRole('cell').first().innerText()).toBe('2');
    for (const name of ['Ann', 'Bob']) await page.getByRole('checkbox', { name }).check();
    await inspect(page, `post-counts-${screen}`);
    await page.getByRole('link', { name: 'Read their posts' }).click();
    await see(page, 'Hello from Bob');
    expect(await page.locator('.post-author').allInnerTexts()).toEqual(['Bob', 'Ann', 'Ann']);
    await inspect(page, `iso-${screen}`);
    await press(page, 'Add players');
    await press(page.getByRole('dialog'), 'Cal');
    await press(page, 'Show posts');
    await see(page, 'Hello from Cal');
  });
});
