/** A deleted account keeps its row, emptied, so that whatever refers to it stays whole. */
type AccountRow = {
  id: string;
  name: string;
  /** The name as it is compared. Guests and deleted accounts have none. */
  nameKey: string | null;
  password: string | null;
  admin: number;
  email: string | null;
  preferences: string | null;
  calendarHash: string | null;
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
  purpose: 'first-admin' | 'invitation' | 'recovery';
  account: string | null;
  expires: number;
};

export type AccountTables = {
  accounts: AccountRow;
  sessions: SessionRow;
  links: LinkRow;
  site: { name: 'registration' | 'push-keys'; value: string };
};
