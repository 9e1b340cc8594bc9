import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, PATIENT, webRoot } from '../support/browser.ts';
import { TestGame } from '../support/game.ts';
import { act, composerOf, inspect, openGame, openTab, press, see, send, unseal } from '../support/game-page.ts';
import { startTestServer, type TestServer } from '../support/server.ts';

const HOUR = 3_600_000;

describeInBrowser('a troubled game', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ webRoot });
  });
  afterAll(() => server.close());

  it('lives through a prod, a replacement, a pause, a modkill and a corrected result', async () => {
    const hosting = { title: 'The Long Goodnight', prodAfterHours: 6, holdForReview: true, allowSpoilers: true };
    const game = await TestGame.start(server, { sighted: true, hosting });
    const [lurker, cheat, mistaken, meant] = await game.living('citizen');
    const [mafia] = await game.living('mafia');
    const [cheatName, lurkerName, meantName] = [cheat, lurker, meant].map(({ account }) => account.name);
    const host = await openGame(game, game.host, {}, '/desk');
    const leaver = await openGame(game, lurker, { screen: 'phone' });

    await server.advance(5 * HOUR);
    for (const player of game.players) if (player !== lurker) await game.post(player, 'Still here.');
    await server.advance(2 * HOUR);
    await see(leaver, new RegExp(`${lurkerName}.*prod`));
    const row = host.getByRole('row', { name: new RegExp(`^${lurkerName}`) });
    await expect.poll(() => row.getByRole('cell').allInnerTexts(), PATIENT).toEqual(['0', 'never', '1', '']);

    const heir = await openGame(game, await server.register('Zed'), { screen: 'phone', theme: 'dark' });
    await press(heir, 'Join the reserve list');
    await see(host, 'Reserve');
    await inspect(host, 'desk');
    await unseal(leaver);
    await press(host, `Act on ${lurkerName}`);
    await inspect(host, 'desk-player');
    await act(host, 'Replace', { Reason: 'Gone fishing' });
    await see(leaver, 'No post for you');
    await unseal(heir);
    await see(heir.locator('.role-card'), 'Citizen');
    await press(heir, 'Host');
    await composerOf(heir).fill('What did I miss?');
    await send(heir);
    await openTab(heir, 'Thread');

    await act(host, 'Pause', { Reason: 'Holidays' });
    await see(heir, 'Paused');
    await server.advance(100 * HOUR);
    await act(host, 'Resume');
    await act(host, 'Move the deadline', { 'Make it': 'Earlier', By: '15' });
    await see(heir.locator('.countdown'), /^(2h 00m|1h 59m)$/);

    await press(host, `Act on ${cheatName}`);
    await act(host, 'Modkill', { Reason: 'Talked outside the thread' });
    await see(heir, `${cheatName} is modkilled.`);
    await inspect(heir, 'host-acts');

    await game.move(mafia, 'kill', mistaken);
    await game.reachDeadline();
    await see(heir, 'With the host for review');
    await press(host, 'Review the result');
    await see(host, `${mistaken.account.name} was hit`);
    await host.getByText('Correct a vote or order').click();
    await host.getByRole('listitem').filter({ hasText: 'Kill:' }).getByRole('button').click();
    await host.getByLabel('Target').selectOption({ label: meantName });
    await press(host.getByRole('dialog'), 'Correct');
    await see(host, `${meantName} was hit`);
    await host.getByLabel(/^The story/).fill('A single grey feather lay on the step.');
    await inspect(host, 'review');
    await press(host, 'Publish');
    await see(heir, 'A single grey feather lay on the step.');
    await see(heir, `${meantName} was murdered.`);

    const ghost = await openGame(game, meant, { screen: 'phone' });
    await unseal(ghost);
    await ghost.getByRole('switch', { name: 'Show me everything' }).check();
    await press(ghost, 'Enter the graveyard');
    await see(ghost, 'The dead talk freely here.');
    await openTab(ghost, 'Players');
    const roster = ghost.locator('.roster-seat', { has: ghost.getByText(mafia.account.name, { exact: true }) });
    expect(await roster.getByText('Mafia').count()).toBe(0);
    await press(ghost, 'Show roles');
    await see(roster, 'Mafia');
    await inspect(ghost, 'players');

    await press(host, 'Act on Zed');
    await act(host, 'Enter a vote', { Target: mafia.account.name });
    await act(host, 'End Day 1 now');
    await press(host, 'Review the result');
    await press(host, 'Publish');
    await see(heir, 'You won.');
    await heir.getByRole('link', { name: 'What really happened' }).click();
    await heir.getByRole('img', { name: `${mafia.account.name}: Kill, ${meantName}.` }).scrollIntoViewIfNeeded();
    await see(heir, 'A hit kills unless a Bodyguard defends its target.');
    await heir.getByText('What the host did').first().click();
    await see(heir, 'Talked outside the thread');
    await inspect(heir, 'recap');
  });

  it('is run by a blind host from a phone, with a room, last words and a ghost', async () => {
    const game = await TestGame.open(server, { players: 9, setup: { options: { opening: 'day' } } });
    const host = await openGame(game, game.host, { screen: 'phone' }, '/desk');
    await host.getByText('Settings', { exact: true }).click();
    await host.getByLabel('Title').fill('Nobody Saw a Thing');
    await host.getByText('Sign-ups', { exact: true }).last().click();
    await host.getByLabel('Most players').fill('8');
    await press(host, 'Save the settings');
    await host.getByRole('heading', { name: 'Nobody Saw a Thing' }).waitFor();
    await press(host, 'Act on Ivy');
    await act(host, 'Remove the sign-up');
    game.players.pop();
    await act(host, 'Deal the roles');
    await act(host, 'Deal again');
    await act(host, 'Begin now');
    await act(host, 'Add a co-host', { 'Their account’s name': (await server.register('Vera')).account.name });
    await act(host, 'Announce', { Announcement: 'Keep it **civil**.' });
    await press(host, 'Act on Bob');
    await act(host, 'Add a nickname', { Nickname: 'Bobcat' });
    await press(host, 'Act on Bob');
    await act(host, 'Warn', { Reason: 'Language' });
    await press(host, 'Act on Bob');
    await act(host, 'Mute');
    await see(host.getByRole('row', { name: /^Bob/ }), 'Muted');
    await inspect(host, 'desk-phone');

    const [boss, partner] = await game.living('mafia');
    const room = await openGame(game, boss, { screen: 'phone', theme: 'dark' });
    await unseal(room);
    await press(room, 'The Back Room');
    await game.post(partner, 'Lie low today.', { feed: 'room-mafia' });
    await see(room, 'Lie low today.');
    expect(room.url()).toBe(`${server.url}/games/${game.id}/private`);
    await inspect(room, 'room');

    const doomed = (await game.living('town')).at(-1);
    const rude = await game.post(game.players[2], `Good riddance. [b]Vote: ${doomed.account.name}[/b]`);
    await openTab(host, 'Thread');
    await press(host, `More on post ${rude.post.number}`);
    await act(host, 'Remove this post', { Reason: 'Unkind' });
    await game.reachDeadline();
    const ghost = await openGame(game, doomed, { screen: 'phone' });
    await see(ghost, 'Removed by the host: Unkind');
    await ghost.getByLabel('Write your last words').fill('You will all be sorry.');
    await send(ghost);
    await ghost.getByLabel('Haunt the thread, briefly').fill('Boo. '.repeat(60));
    await see(ghost, 'A ghost gets 280 characters');
    await composerOf(ghost).fill('Boo.');
    await send(ghost);
    await see(host.getByRole('article').filter({ hasText: 'You will all be sorry.' }), 'Last words');
    await see(host.getByRole('article').filter({ hasText: 'Boo.' }), 'Ghost');
    await inspect(ghost, 'ghost');

    await openTab(host, 'Desk');
    await act(host, 'Call the game off');
    await see(ghost.getByRole('region', { name: 'The ending' }), 'Called off');
  });
});
