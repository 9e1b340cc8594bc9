// What a player knows from reading the rulebooks: what each role is good for. How they resolve is not here.

export type Trade = 'investigator' | 'protector' | 'watcher' | 'gunman' | 'partner';

export const TRADES: Readonly<Record<string, Trade>> = {
  'police-officer': 'investigator',
  snitch: 'investigator',
  bodyguard: 'protector',
  'hired-muscle': 'protector',
  'cat-burglar': 'watcher',
  'itchy-trigger-finger': 'gunman',
  heister: 'partner',
};

/** What players call a role, besides its name in the book. */
export const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  citizen: ['townie', 'villager', 'vanilla'],
  'police-officer': ['cop', 'police', 'officer', 'detective', 'sheriff'],
  bodyguard: ['doctor', 'doc', 'guard'],
  'hired-muscle': ['muscle'],
  'cat-burglar': ['burglar', 'watcher'],
  'itchy-trigger-finger': ['itchy', 'itf'],
};
