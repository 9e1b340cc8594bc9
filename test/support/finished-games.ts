import { createHash } from 'node:crypto';
import { type GameOptions, personNamed, TestGame } from './game.ts';
import type { Person, TestServer } from './server.ts';

const MINUTE = 60_000;

export const entropyOf = (name: string) => createHash('sha256').update(name).digest('hex').slice(0, 32);

/** Said only to the host, and in a private note. No export may hold either. */
export const CONFIDENCES = ['I shall be at the dentist on Tuesday', 'fidgets whenever the harbour comes up'];

/** A game in which time passes between posts, and each player brings entropy of their own. */
class Staged extends TestGame {
  static async seat(server: TestServer, names: string[], options: GameOptions): Promise<Staged> {
    const { id, host } = await TestGame.open(server, { ...options, players: 0 });
    const game = new Staged(server, id, host);
    const invitation = (await game.view()).invitation ?? undefined;
    for (const name of names) {
      const player = await personNamed(server, name);
      const body = { as: 'player', entropy: entropyOf(name), invitation } as const;
      await player.call('POST /games/:game/membership', { ...game.address, body });
      game.players.push(player);
    }
    return game;
  }

  override post(...said: Parameters<TestGame['post']>) {
    this.server.clock.time += 17 * MINUTE;
    return super.post(...said);
  }

  async confirmAll() {
    for (const player of this.players) await player.call('POST /games/:game/confirmation', this.address);
  }

  async allMove(movers: Person[], act: string, target: Person) {
    for (const mover of movers) await this.move(mover, act, target);
  }

  async replace(leaver: Person, name: string): Promise<Person> {
    const seat = this.seatOf(leaver);
    await this.desk({
      action: 'replace',
      seat,
      name: (await personNamed(this.server, name)).account.name,
      reason: 'Gone to sea.',
    });
    this.players[seat] = await personNamed(this.server, name);
    return this.players[seat];
  }

  async confide(player: Person) {
    const [question, note] = CONFIDENCES;
    await this.post(player, question, { feed: `host-${this.seatOf(player)}` });
    await player.call('PUT /games/:game/notes/:seat', { params: { game: this.id, seat: '0' }, body: { text: note } });
  }

  async haunt(ghost: Person, text: string) {
    await ghost.call('POST /games/:game/graveyard', { ...this.address, body: { spoiled: false } });
    await this.post(ghost, text, { feed: 'graveyard' });
  }

  async closeAndPublish(story?: string) {
    const phase = await this.phase();
    await this.reachDeadline();
    if ((await this.view()).summary.clock.halt === 'review') await this.desk({ action: 'publish', phase, story });
  }
}

const nameOf = ({ account }: Person) => account.name;

/** A redeal, a clue, a tie, a vote by PM, a ghost, a replacement, a removed post, a host's story and a modkill. */
export async function playClassic(server: TestServer, hosting: GameOptions['hosting'] = {}): Promise<TestGame> {
  const names = ['Agnes', 'Barnaby', 'Cosmo', 'Dee Dee', 'Ezra', 'Fenella', 'Gil', 'Honoré', 'Ida'];
  const game = await Staged.seat(server, names, {
    sighted: true,
    setup: { options: { cluePercent: 50, redHerringPercent: 50 } },
    hosting: {
      title: 'Fog over Saltmarsh',
      description: 'A small town, a *thick* fog.',
      holdForReview: true,
      ...hosting,
    },
  });
  await game.post(game.players[0], 'In! I have brought my own pitchfork.');
  await game.desk({ action: 'deal' });
  await game.desk({ action: 'redeal', reason: 'A role card was read aloud.' });
  await game.confirmAll();
  const [boss, hood] = await game.living('mafia');
  const [officer] = await game.living('police-officer');
  const [guard] = await game.living('bodyguard');
  const [victim, scapegoat, sailor, loudmouth, baker] = await game.living('citizen');

  await game.post(boss, `${nameOf(victim)} asks too many questions.`, { feed: 'room-mafia' });
  await game.post(hood, 'Agreed. Act surprised in the morning.', { feed: 'room-mafia' });
  await game.allMove([boss, hood], 'kill', victim);
  await game.pm(officer, nameOf(hood));
  await game.move(guard, 'protect', baker);
  await game.confide(baker);
  await game.closeAndPublish();

  await game.haunt(victim, 'Quiet in here. I never even got to vote.');
  await game.post(boss, `Dreadful news. And who was *very* quiet last night?\n\n[b]Vote: ${nameOf(scapegoat)}[/b]`);
  await game.post(scapegoat, `[quote=${nameOf(boss)}]who was very quiet[/quote]It was night. I was asleep.`);
  await game.post(officer, `Call it a hunch.\n**Vote: ${nameOf(hood)}**`);
  await game.post(baker, `Vote: ${nameOf(hood)}`);
  await game.move(baker, 'lynch', hood);
  await game.move(hood, 'lynch', scapegoat);
  const { post: rant } = await game.post(loudmouth, 'Something unprintable about the host.');
  await game.desk({ action: 'remove-post', post: rant.number, reason: 'Keep it civil.' });
  await game.closeAndPublish();

  await game.pm(sailor, `Vote: ${nameOf(scapegoat)}`);
  await game.closeAndPublish();
  await game.post(scapegoat, 'Look at who led this wagon. That is all I ask.');
  await game.post(scapegoat, 'Wooooo.');

  const heir = await game.replace(sailor, 'Juniper');
  await game.allMove([boss, hood], 'kill', officer);
  await game.move(guard, 'protect', officer);
  await game.move(officer, 'investigate', boss);
  await game.closeAndPublish('A shot rang out on the quay, and hit a herring barrel.');

  await game.post(heir, 'Hello all. I have read up:\n- the first wagon stank\n- the hunch did not');
  await game.move(heir, 'lynch', boss);
  await game.post(heir, `[b]Unvote[/b]\n[b]Vote: ${nameOf(hood)}[/b]`);
  await game.desk({ action: 'modkill', seat: game.seatOf(loudmouth), reason: 'Talked about the game elsewhere.' });
  await game.allMove([officer, baker], 'lynch', hood);
  await game.desk({
    action: 'enter',
    phase: await game.phase(),
    seat: game.seatOf(guard),
    act: 'lynch',
    choice: game.seatOf(hood),
    reason: 'Sent by postcard.',
  });
  await game.closeAndPublish();

  await game.move(boss, 'kill', guard);
  await game.closeAndPublish();
  await game.post(
    officer,
    `I am the Police Officer, and ${nameOf(boss)} is Mafia. [spoiler=Proof]None. Trust me.[/spoiler]`,
  );
  await game.allMove([officer, baker, heir], 'lynch', boss);
  await game.closeAndPublish();
  await game.post(boss, 'Well played. I blame the herring barrel.');
  return game;
}

/** A meeting, a shot drawn among visitors, results by chance, a bluff, a Team Leader, a replacement and a modkill. */
export async function playDeathmatch(server: TestServer): Promise<TestGame> {
  const names = ['Knuckles', 'Lefty', 'Mabel', 'Nico', 'Old Tom', 'Pearl', 'Quill', 'Ruby', 'Sal', 'Tuck', 'Una'];
  const roles = [
    'deathbot',
    'scanbot',
    'sneakbot',
    'snitch',
    'hired-muscle',
    'cat-burglar',
    'itchy-trigger-finger',
    'criminal',
  ];
  const counts = { ...Object.fromEntries(roles.map((role) => [role, 1])), criminal: 2, heister: 2 };
  const hosting = { title: 'Cell Block Nine' };
  const game = await Staged.seat(server, names, { rules: 'deathmatch', setup: { roles: counts }, hosting });
  await game.desk({ action: 'deal' });
  await game.confirmAll();
  const [deathbot, scanbot, sneakbot, snitch, muscle, burglar, itchy, crook] = await Promise.all(
    roles.map(async (role) => (await game.living(role))[0]),
  );
  const heisters = await game.living('heister');

  await game.post(heisters[0], 'We back each other for Leader. Nobody else needs to know.', { feed: 'room-heisters' });
  await game.post(crook, `Deathbot has locked onto ${nameOf(snitch)}. Only joking!`);
  await game.allMove([heisters[1], crook], 'leader', heisters[0]);
  await game.allMove([deathbot, sneakbot], 'lock-on', scanbot);
  await game.move(scanbot, 'scan', muscle);
  await game.move(snitch, 'investigate', deathbot);
  await game.move(burglar, 'watch', scanbot);
  await game.confide(crook);
  await game.closeAndPublish();

  await game.post(scanbot, 'Kindly stop locking onto me.', { feed: 'room-meeting-1' });
  await game.post(deathbot, 'APOLOGIES, COLLEAGUE.', { feed: 'room-meeting-1' });
  const heir = await game.replace(crook, 'Vic');
  await game.post(
    burglar,
    `I saw ${nameOf(deathbot)} and ${nameOf(sneakbot)} call on ${nameOf(scanbot)}, and nobody died.`,
  );
  await game.allMove([heisters[0], burglar], 'loser', deathbot);
  await game.allMove([deathbot, scanbot], 'loser', burglar);
  await game.move(muscle, 'protect', itchy);
  await game.move(snitch, 'investigate', itchy);
  await game.move(sneakbot, 'stalk', heisters[1]);
  await game.move(scanbot, 'lock-on', burglar);
  await game.closeAndPublish();

  await game.haunt(burglar, 'I was right, for all the good it did me.');
  await game.desk({ action: 'modkill', seat: game.seatOf(sneakbot), reason: 'Passed notes outside the cell.' });
  await game.allMove([heir, ...heisters], 'loser', scanbot);
  await game.closeAndPublish();
  return game;
}

/** A closed setup: a day shot, a kill given in the team's room, a block, a Deputy who wakes, and a twilight. */
export async function playStandard(server: TestServer): Promise<TestGame> {
  const names = ['Alba', 'Bertie', 'Clem', 'Dilys', 'Enid', 'Fergus', 'Gwen'];
  const roles = [
    'Mafia Roleblocker',
    'Mafia Goon',
    'Town Cop',
    'Town Backup Cop',
    'Town 1-Shot Day Vigilante',
    'Town Vengeful',
    'Town Doctor',
  ];
  const setup = { roles: Object.fromEntries(roles.map((role) => [role, 1])), closed: true };
  const game = await Staged.seat(server, names, {
    rules: 'standard',
    sighted: true,
    setup,
    hosting: { title: 'Snowed In' },
  });
  await game.desk({ action: 'deal' });
  await game.confirmAll();
  const [blocker, goon, cop, deputy, vigilante, avenger, doctor] = await Promise.all(
    roles.map(async (role) => (await game.living(role))[0]),
  );

  await game.move(cop, 'elimination', goon);
  await game.move(vigilante, 'shoot', goon);
  await game.closeAndPublish();

  await game.post(blocker, `Kill: ${nameOf(cop)}`, { feed: 'room-mafia' });
  await game.move(blocker, 'block', doctor);
  await game.move(doctor, 'protect', cop);
  await game.closeAndPublish();

  await game.closeAndPublish();
  await game.move(deputy, 'investigate', blocker);
  await game.closeAndPublish();

  await game.allMove([blocker, vigilante, avenger], 'elimination', avenger);
  await game.move(avenger, 'kill', blocker);
  await game.closeAndPublish();
  return game;
}
