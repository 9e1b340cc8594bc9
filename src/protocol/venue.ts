/** What follows from where a game is played. Code asks for one of these, and never for the kind of game. */
export type Venue = Readonly<{
  /** What lists and headings call such a game. */
  label: string | null;
  /**
   * Whether the thread is on this site. One that is elsewhere has no posting or muting here, stays up when this
   * server is down, and delivers its posts late.
   */
  threadIsHere: boolean;
  /** Whether players sign themselves up, under a cap, or the host lists them. */
  takesSignUps: boolean;
  /** Whether players sign up on this site, with an account. */
  signUpsAreHere: boolean;
  /** Whether play begins once all have confirmed their roles, and not only at the host's word. */
  confirmsRoles: boolean;
  /** Whether posts are seen as they are made, so that the silent can be prodded and a missing vote asked for. */
  seesPostsLive: boolean;
}>;

const HERE = { threadIsHere: true, takesSignUps: true, signUpsAreHere: true, confirmsRoles: true, seesPostsLive: true };

const VENUES = {
  hosted: { ...HERE, label: null },
  practice: { ...HERE, label: 'Practice' },
  imported: { ...HERE, label: 'Imported' },
  relay: {
    label: 'Relay',
    threadIsHere: false,
    takesSignUps: false,
    signUpsAreHere: false,
    confirmsRoles: false,
    seesPostsLive: false,
  },
  bridged: { ...HERE, label: 'Bridged', threadIsHere: false, signUpsAreHere: false },
} satisfies Record<string, Venue>;

export function venueOf({ kind }: { kind: keyof typeof VENUES }): Venue {
  return VENUES[kind];
}
