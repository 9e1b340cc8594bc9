import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage, screenshot, signInAs, webRoot } from '../support/browser.ts';
import { NAMES, personNamed, TestGame } from '../support/game.ts';
import { act, composerOf, inspect, openGame, openTab, press, see, send, unseal, vote } from '../support/game-page.ts';
import { type Person, startTestServer, type TestServer } from '../support/server.ts';

const PHONE = { screen: 'phone' } as const;
const LIST = `[b]Mini Normal 1: Rain on Cutler Street[/b]

1. [color=green]Town Odd-Night Macho Cop[/color]
2. Town JOAT (Commuter, Doctor)
3. Town 1-Shot Dayvig
4. Town Vengeful
5. Town Poisoner
6. Jester
7. Mafia 1-Shot Strongman
8. Mafia Roleblocker
9. Vanilla Townie x5`;

const nameOf = (person: Person): string => person.account.name;

describeInBrowser('a closed game of the standard book', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  async function create(): Promise<[TestGame, Page]> {
    const hope = await personNamed(server, 'Hope');
    const page = await openPage(server.url, PHONE);
    await signInAs(page, hope);
    await page.goto('/new');
    await page.getByRole('radio', { name: 'Standard' }).check();
    await page.getByLabel('Title').fill('Rain on Cutler Street');
    await page.getByRole('textbox', { name: 'Role list' }).fill(LIST);
    await press(page, 'It’s my own role');
    await page.getByLabel('Card').fill('You keep a very good cellar. Each night, tell me whom you poison.');
    await press(page, 'Save the role');
    await page.getByRole('radio', { name: 'Closed' }).check();
    await page.locator('summary', { hasText: 'House rules' }).click();
    await page.getByRole('switch', { name: 'Rooms are open by day' }).uncheck();
    await press(page, 'Create the game');
    await see(page, 'A closed setup for 13');
    return [new TestGame(server, new URL(page.url()).pathname.split('/')[2], hope), page];
  }

  async function choose(page: Page, ...buttons: string[]): Promise<void> {
    for (const button of buttons) await press(page.getByRole('dialog'), button);
    await see(page, 'Will count.');
    await send(page);
  }

  it('is played on phones, from a pasted role list to its recap', async () => {
    const [game, host] = await create();
    for (const name of [...NAMES, 'Max']) game.players.push(await game.join(name));
    // One phone passes from hand to hand.
    const page = await openGame(game, game.players[0], PHONE);
    const passTo = async (person: Person, path = ''): Promise<void> => {
      await signInAs(page, person);
      await page.goto(`/games/${game.id}${path}`);
    };
    await see(page, 'Only the host knows the roles.');
    await screenshot(page, 'closed-lobby');
    expect(await page.content()).not.toMatch(/Strongman|Poisoner/);

    await act(host, 'Deal the roles');
    for (const player of game.players) await player.call('POST /games/:game/confirmation', game.address);
    const { hands } = await game.view();
    const holders = (word: string) => game.players.filter((_, seat) => hands[seat].role.includes(word));
    const [cop, joat, vig, vengeful, poisoner, jester, strongman, blocker] = [
      ...['Cop', 'JOAT', 'Vigilante', 'Vengeful', 'Poisoner', 'Jester', 'Strongman', 'Roleblocker'],
    ].flatMap(holders);
    const [shot, victim] = holders('Vanilla');
    const publish = async () => game.desk({ action: 'publish', phase: await game.phase() });
    const voteOut = async (target: Person): Promise<void> => {
      const living = await game.living();
      for (const voter of living.slice(0, Math.floor(living.length / 2) + 1))
        await game.move(voter, 'elimination', target);
      await publish();
    };

    // Day 1: a shot clears the votes, and the Jester gets their wish.
    await passTo(vig);
    await vote(page, nameOf(jester));
    await see(page, 'With 13 alive, it takes 7 to eliminate.');
    await inspect(page, 'closed-count');
    await unseal(page);
    await press(page, 'Choose a target');
    await see(page, 'cannot be taken back');
    await screenshot(page, 'closed-day-shot', { fullPage: false });
    await choose(page, nameOf(shot));
    await see(page, 'You have no order to give in Day 1.');
    await press(page, 'Role');
    await see(page, '0 of 1 left');
    await openTab(page, 'Thread');
    await see(page, 'With 12 alive, it takes 7 to eliminate.');
    await see(page, 'No votes.');
    await passTo(strongman);
    await unseal(page);
    await press(page, /^Mafia/);
    await see(page, 'This room is closed in Day 1.');
    await voteOut(jester);

    // Night 1: the room opens under the Strongman's eyes.
    await press(page, 'Order');
    await screenshot(page, 'closed-team-kill', { fullPage: false });
    await choose(page, 'Strong kill', nameOf(victim));
    await see(page, 'Counted.');
    await inspect(page, 'closed-room');
    await passTo(blocker);
    await unseal(page);
    await see(page, `Kill: ${nameOf(victim)}, carried by ${nameOf(strongman)}`);
    await screenshot(page, 'closed-card-mafia');
    await press(page, 'Choose a target');
    await choose(page, nameOf(cop));
    await see(page.locator('.card'), `Block: ${nameOf(cop)}`);
    await game.move(cop, 'investigate', blocker);
    await passTo(joat);
    await unseal(page);
    await press(page, 'Give an order');
    await choose(page, 'Protect', nameOf(victim));
    await press(page, 'Order');
    await press(page.getByRole('dialog'), 'Commute');
    await inspect(page, 'closed-commute');
    await choose(page, 'Yes, commute');
    await press(page, 'Role');
    await see(page, 'Commute: yes');
    await screenshot(page, 'closed-card');
    await game.pm(poisoner, `A glass for ${nameOf(blocker)}, please.`);
    await game.reachDeadline();

    await openTab(host, 'Desk');
    await press(host, 'Read and rule');
    await see(host, `A glass for ${nameOf(blocker)}`);
    await act(host, 'Kill', { Player: nameOf(blocker) });
    await act(host, 'Write', { Player: nameOf(poisoner), Message: 'They drank it.' });
    await press(host, 'Review the result');
    await see(host, `The host killed ${nameOf(blocker)}.`);
    await screenshot(host, 'closed-desk');
    await inspect(host, 'closed-review');
    await press(host, 'Publish');
    await see(host, 'Published.');

    // Day 2: the Vengeful is voted out, and ends it at twilight.
    await passTo(cop);
    await unseal(page);
    await see(page, `Night 1: No result on ${nameOf(blocker)}.`);
    await voteOut(vengeful);
    await passTo(vengeful);
    await see(page, 'You have one last order');
    await composerOf(page).fill(`Kill: ${nameOf(strongman)}`);
    await see(page, 'Will not count.');
    await screenshot(page, 'closed-twilight', { fullPage: false });
    await press(page, 'Send it by PM');
    await see(page, 'Will count.');
    await send(page);
    await game.reachDeadline();
    await publish();

    await openTab(page, 'Recap');
    await see(page, 'The Town wins');
    await see(page, `Winning by their own aim: ${nameOf(jester)}.`);
    await see(page, `was blocked by ${nameOf(blocker)}.`);
    const steps = await page.locator('h4').allTextContents();
    expect(steps).toEqual(['Blocks and interference', 'Kills and saves', 'Results']);
    await screenshot(page, 'closed-recap');
    await inspect(page, 'closed-ending');

    const archive = JSON.stringify(await game.host.call('GET /games/:game/archive', game.address));
    await page.goto('/verify');
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(archive) };
    await page.getByLabel('Choose an archive').setInputFiles(file);
    await see(page, 'The closed setup was not changed');
    await see(page, 'Seen here during play');
  });

  // No book has such an order yet, so the page is handed one.
  it('asks for both players of an order that takes two', async () => {
    const game = await TestGame.start(server, { rules: 'standard', players: 5 });
    const swap = { act: 'swap', kind: 'order', label: 'Swap', words: 'Swap: {target} and {second}', channel: 'pm' };
    const view = await game.view(game.players[0]);
    view.hand.moves = [{ ...swap, excludesSelf: true, targets: 2 }];
    const page = await openPage(server.url, PHONE);
    await signInAs(page, game.players[0]);
    await page.route(`**/api/v1/games/${game.id}`, (route) => route.fulfill({ json: view }));
    await page.goto(`/games/${game.id}`);
    await unseal(page);
    await press(page, 'Choose a target');
    for (const name of ['Eve', 'Eve', 'Bob', 'Cal']) await press(page.getByRole('dialog'), name);
    expect(await composerOf(page).inputValue()).toBe('Swap: Bob and Cal');
  });
});
