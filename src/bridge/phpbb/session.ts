import type { Document, ParentNode } from 'domhandler';
import { all, first, parsePage, wordsIn } from '../../forums/pages/dom.ts';
import { PlatformFault } from '../platform/faults.ts';
import { createHttp, type Http, nonsense, type Reply, type Request } from '../platform/http.ts';
import type { Connection, Person } from '../platform/platform.ts';
import { MINUTE, SECOND } from '../platform/timer.ts';

export const LABEL = 'phpBB';
const GUEST = '1';
/** Three failed sign-ins bring a captcha, which would outlast the fix. */
const SIGN_IN_PAUSE = 60 * MINUTE;

export type Shown = Reply & { page: Document };

/** A form's hidden fields, and the path to send it to. */
export type Form = { path: string; fields: URLSearchParams };

/** The account's browser: it keeps the cookies, and signs in again when the session has ended. */
export class Session {
  readonly connection: Connection;
  private readonly http: Http;
  private readonly cookies = new Map<string, string>();
  private refusal: { fault: PlatformFault; until: number } | undefined;

  constructor(connection: Connection) {
    this.connection = connection;
    this.http = createHttp({ ...connection, label: LABEL, perMinute: 120 });
  }

  get userId(): string {
    return [...this.cookies].findLast(([name]) => name.endsWith('_u'))?.[1] ?? GUEST;
  }

  async get(path: string, query?: Request['query']): Promise<Shown> {
    if (this.userId !== GUEST) {
      const shown = await this.request(path, { query });
      if (this.userId !== GUEST) return shown;
    }
    await this.signIn();
    return this.request(path, { query });
  }

  /** phpBB refuses a form that comes back in the second that it was made. */
  async submit({ path, fields }: Form, values: Record<string, string>): Promise<Shown> {
    const form = new URLSearchParams(fields);
    for (const [name, value] of Object.entries(values)) form.set(name, value);
    if (form.has('form_token')) await this.connection.timer.sleep(SECOND);
    return this.request(path, { form });
  }

  /** Answers yes to "Are you sure?". False if the page does not ask. */
  async confirm({ page }: Shown): Promise<boolean> {
    const form = formIn(page, 'form#confirm');
    const yes = first(page, 'form#confirm [name=confirm]')?.attribs.value;
    if (!form || !yes) return false;
    const done = await this.submit(form, { confirm: yes });
    if (done.status !== 200 || !noticeIn(done.page)) throw nonsense(LABEL, done);
    return true;
  }

  private async signIn(): Promise<void> {
    const { account, secret, timer } = this.connection;
    if (this.refusal && timer.now() < this.refusal.until) throw this.refusal.fault;
    this.cookies.clear();
    const shown = await this.request('/ucp.php', { query: { mode: 'login' } });
    const form = formIn(shown.page, 'form#login');
    if (!form) throw nonsense(LABEL, shown);
    // `viewonline` hides the session, or "Who is online" would show when the account reads and writes letters.
    const answer = await this.submit(form, { username: account, password: secret, viewonline: 'on', login: 'Login' });
    if (this.userId !== GUEST) return;
    const reason = wordsIn(answer.page, 'form#login .error') ?? noticeIn(answer.page);
    if (!reason) throw nonsense(LABEL, answer);
    const fix = 'Check the name and password. If it asks for a captcha, sign in as the account once in a browser.';
    const fault = new PlatformFault('revoked', `phpBB did not let ${account} sign in: "${reason}" ${fix}`);
    this.refusal = { fault, until: timer.now() + SIGN_IN_PAUSE };
    throw fault;
  }

  private async request(path: string, request: Request): Promise<Shown> {
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const reply = await this.http(path, { ...request, headers: cookie ? { cookie } : {} });
    for (const line of reply.headers.getSetCookie()) {
      const [, name, value] = /^([^=;]+)=([^;]*)/.exec(line) ?? [];
      if (name) this.cookies.set(name, value ?? '');
    }
    try {
      return { ...reply, page: parsePage(reply.text) };
    } catch {
      throw nonsense(LABEL, reply);
    }
  }
}

export function formIn(page: Document, selector: string): Form | undefined {
  const form = first(page, selector);
  const path = /\/\w+\.php(\?[^#]*)?/.exec(`/${form?.attribs.action}`)?.[0];
  if (!form || !path) return undefined;
  const hidden = all(form, 'input[type=hidden][name]');
  const fields = new URLSearchParams();
  for (const { attribs } of hidden) fields.append(attribs.name ?? '', attribs.value ?? '');
  return { path, fields };
}

/** The words of a page that only tells how something went. */
export function noticeIn(page: Document): string | undefined {
  return wordsIn(page, 'div#message p');
}

/** The first member whose profile is linked there. A guest has none. */
export function personIn(root: ParentNode): Person | undefined {
  const selector = 'a:is(.username, .username-coloured)[href*="mode=viewprofile"]';
  const id = /[?&]u=(\d+)/.exec(first(root, selector)?.attribs.href ?? '')?.[1];
  const name = wordsIn(root, selector);
  return id && name ? { id, name } : undefined;
}

/** Without the right to view profiles, no page tells anyone's id. */
export function showsProfiles(page: Document): boolean {
  return (
    first(page, '#username_logged_in a[href*="mode=viewprofile"], dl.postprofile a[href*="mode=viewprofile"]') !==
    undefined
  );
}
