/** What the forms call each field of a request, by the end of its path. */
const NAMES: Record<string, string> = {
  act: 'the vote or order',
  action: 'the act',
  after: 'the number to start after',
  allowSpoilers: 'whether the dead may see everything',
  anonymous: 'whether the game is anonymous',
  as: 'the way of joining',
  base64: 'the file',
  before: 'the number to stop before',
  capLiftMinutes: 'the number of minutes without a cap',
  choice: 'the target',
  current: 'the current password',
  deadlineClock: 'the time of day of deadlines',
  'deadlineClock.time': 'the time of day',
  deaths: 'the deck of stories for the killed',
  do: 'the act',
  'do.minutes': 'the time by which the deadline moves',
  eliminations: 'the deck of stories for the voted out',
  email: 'the email address',
  first: 'the number of the first post',
  holdForReview: 'whether results are held for review',
  hosting: 'the set of settings',
  hydras: 'whether a seat may be shared',
  key: 'the key against repeats',
  label: 'the name',
  last: 'the number of the last post',
  minutes: 'the set of phase lengths',
  muted: 'whether to mute',
  onlyOwnStories: 'whether to leave out the stories of the book',
  options: 'the set of house rules',
  players: 'the player list',
  post: 'the number of the post',
  postCap: 'the cap on posts',
  postMinimum: 'the minimum of posts',
  prodAfterHours: 'the number of hours before a prod',
  read: 'the number of the last post read',
  roles: 'the set of role counts',
  rules: 'the rulebook',
  said: 'the wording',
  seatNames: 'the list of aliases',
  seats: 'the list of seats',
  sighted: 'whether the host is sighted',
  sources: 'the list of files',
  spoiled: 'whether to see everything',
  startsAt: 'the scheduled start',
  threadUrl: 'the address of the thread',
  token: 'the code in the link',
  until: 'the end of the absence',
  url: 'the address',
  zone: 'the time zone',
};

/** Fields whose keys are the sender's own. */
const ENTRIES: Record<string, string> = { minutes: 'the length of', roles: 'the count of', options: 'the house rule' };
const LONGEST_KEY = 40;

function spaced(key: string): string {
  return key.slice(0, LONGEST_KEY).replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** A field as a person would name it: "the title" for `hosting.title`. */
export function nameOfField(path: readonly PropertyKey[]): string {
  const keys = path.filter((key) => typeof key === 'string');
  const [key, holder = ''] = keys.toReversed();
  if (key === undefined) return "the request's body";
  if (Object.hasOwn(ENTRIES, holder)) return `${ENTRIES[holder]} ${spaced(key)}`;
  const known = [`${holder}.${key}`, key].find((name) => Object.hasOwn(NAMES, name));
  return NAMES[known ?? ''] ?? `the ${spaced(key)}`;
}
