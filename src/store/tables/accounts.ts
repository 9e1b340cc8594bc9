/** A deleted account keeps its row, emptied, so that whatever refers to it stays whole. */
type AccountRow = {
  id: string;
  name: string;
  /** The name as it is compared. Guests and deleted accounts have none. */
  nameKey: string | null;
  /** Shared by names that look alike. An account from before it was kept gets one at the next registration. */
  lookAlikeKey: string | null;
  password: string | null;
  admin: number;
  email: string | null;
  /** 1 until the link that was mailed to the address is used. */
  emailUnconfirmed: number | null;
  preferences: string | null;
  calendarHash: string | null;
  pronouns: string | null;
  timeZone: string | null;
  /** The key of the name that a moderator last changed. */
  formerKey: string | null;
  moderator: number | null;
  hosting: 'approved' | 'barred' | null;
  /** The reason for a suspension, or for a ban if it has no end. */
  suspendedFor: string | null;
  suspendedUntil: number | null;
  created: number;
};

/** A cookie session, or an API token, which has a label and does not expire. */
type SessionRow = {
  id: string;
  account: string;
  hash: string;
  label: string | null;
  created: number;
  expires: number | null;
};

type LinkRow = {
  hash: string;
  purpose: 'first-admin' | 'invitation' | 'recovery' | 'confirmation';
  account: string | null;
  expires: number;
};

export type AccountTables = {
  accounts: AccountRow;
  sessions: SessionRow;
  links: LinkRow;
  site: {
    name: 'registration' | 'push-keys' | 'unsubscribe-key' | 'name' | 'front' | 'rules' | 'hosts';
    value: string;
  };
};
