/** Each rate is counted by each node for itself. docs/running-a-server.md explains them. */
export const DEFAULT_LIMITS = {
  bodyBytes: 256 * 1024,
  uploadBytes: 32 * 1024 * 1024,
  requestsPerMinute: 1200,
  courierRequestsPerMinute: 30_000,
  visitorRequestsPerMinute: 3000,
  postsPerMinute: 60,
  passwordTriesPerMinute: 10,
  signInsPerMinute: 120,
  newAccountsPerHour: 120,
  recoveryMailsPerHour: 3,
  newAddressesPerHour: 5,
  imagesPerMinute: 20,
  imageBytesPerAccount: 50 * 1024 * 1024,
  archivesPerMinute: 20,
  profilesPerMinute: 60,
  reportsPerHour: 20,
  reportsPerAccount: 20,
  reportsByVisitors: 100,
  sessionsPerAccount: 50,
  tokensPerAccount: 20,
  pushSubscriptionsPerAccount: 10,
  gamesPerAccount: 50,
  importsPerAccount: 10,
  membersPerGame: 300,
  streamsPerAccount: 20,
  streamsPerAddress: 500,
  practiceGames: 500,
  practiceGamesPerAccount: 3,
  practiceHours: 24,
};
export type Limits = typeof DEFAULT_LIMITS;

/** Another site to sign in through. `url` is an OpenID issuer, or Discord's origin. */
export type Provider = { id: 'oidc' | 'discord'; name: string; url: string; clientId: string; clientSecret: string };

export type Settings = {
  /** The origin at which people reach the site, such as `https://mafia.example.org`. */
  publicUrl: string | null;
  /** The addresses or ranges of proxies whose `X-Forwarded-` headers are believed. */
  trustProxy: string[];
  mail: { smtpUrl: string; from: string } | null;
  /** Origins to which web push may go, besides the known services. */
  pushOrigins: string[];
  providers: Provider[];
  /** scrypt's N is 2 to this power. */
  passwordCost: number;
  limits: Limits;
};

export type SettingsDraft = Partial<Omit<Settings, 'limits'>> & { limits?: Partial<Limits> };

export function completeSettings(draft: SettingsDraft): Settings {
  return {
    publicUrl: null,
    trustProxy: [],
    mail: null,
    pushOrigins: [],
    providers: [],
    passwordCost: 15,
    ...draft,
    limits: { ...DEFAULT_LIMITS, ...draft.limits },
  };
}
