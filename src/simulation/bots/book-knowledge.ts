// What a player knows from reading the rulebooks: what each role is good for. How they resolve is not here.

/** A `reserve` may come to have results. A `helper` has a use, but none that the game turns on. */
export type Trade = 'investigator' | 'protector' | 'watcher' | 'gunman' | 'partner' | 'reserve' | 'helper';

/** By job: a role of the first two books, or an ability of the standard one. A role goes by the first that it has. */
export const TRADES: Readonly<Record<string, Trade>> = {
  'police-officer': 'investigator',
  snitch: 'investigator',
  'hired-muscle': 'protector',
  'cat-burglar': 'watcher',
  'itchy-trigger-finger': 'gunman',
  heister: 'partner',

  joat: 'reserve',
  backup: 'reserve',
  cop: 'investigator',
  seer: 'investigator',
  gunsmith: 'investigator',
  neapolitan: 'investigator',
  mason: 'partner',
  doctor: 'protector',
  jailkeeper: 'protector',
  bodyguard: 'protector',
  rolestopper: 'protector',
  tracker: 'watcher',
  watcher: 'watcher',
  'role-cop': 'reserve',
  follower: 'reserve',
  vigilante: 'helper',
  roleblocker: 'helper',
  'vanilla-cop': 'helper',
  voyeur: 'helper',
  'motion-detector': 'helper',
  hider: 'helper',
  commuter: 'helper',
  'friendly-neighbor': 'helper',
  neighborizer: 'helper',
  'fruit-vendor': 'helper',
  miller: 'helper',
  vengeful: 'helper',
  bulletproof: 'helper',
};

export function tradeOf(job: string | null | undefined): Trade | undefined {
  return job ? TRADES[job] : undefined;
}

export function givesResults(job: string | null): boolean {
  const trade = tradeOf(job);
  return trade === 'investigator' || trade === 'partner' || trade === 'reserve';
}

/** Jobs that an honest result calls guilty, by the job that gets the result. */
export const LOOKS_GUILTY: Readonly<Record<string, readonly string[]>> = {
  cop: ['miller'],
  gunsmith: ['cop', 'role-cop', 'vanilla-cop', 'neapolitan', 'gunsmith', 'vigilante', 'vengeful', 'joat', 'backup'],
};

/** Abilities that make an honest result wrong. */
export const DISGUISES: readonly string[] = ['godfather', 'miller', 'traitor'];

/** Abilities that a host hardly gives to the town. */
export const SINISTER: readonly string[] = ['godfather', 'strongman', 'ninja', 'framer', 'traitor', 'encryptor'];

/** What players expect of a closed setup. */
export const USUAL = { guiltyShare: 1 / 4, jobs: ['cop', 'doctor', 'tracker', 'vigilante'] };

/** What players call a job, besides its name in the book. */
export const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  citizen: ['townie', 'villager', 'vanilla'],
  'police-officer': ['cop', 'police', 'officer', 'detective', 'sheriff'],
  bodyguard: ['doctor', 'doc', 'guard'],
  'hired-muscle': ['muscle'],
  'cat-burglar': ['burglar', 'watcher'],
  'itchy-trigger-finger': ['itchy', 'itf'],
  vanilla: ['townie', 'villager', 'vanilla', 'vt'],
  cop: ['detective', 'sheriff'],
  doctor: ['doctor', 'doc'],
  jailkeeper: ['jailer', 'jk'],
  vigilante: ['vig'],
  joat: ['jack of all trades'],
};
