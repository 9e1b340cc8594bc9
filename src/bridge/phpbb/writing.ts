import { attributeIn, first, wordsIn } from '../../forums/pages/dom.ts';
import { absent, lacks, refused } from '../forum/answers.ts';
import { PlatformFault } from '../platform/faults.ts';
import { nonsense } from '../platform/http.ts';
import type { Person, Sent } from '../platform/platform.ts';
import { MINUTE, SECOND } from '../platform/timer.ts';
import { RIGHTS } from './rights.ts';
import { type Form, formIn, LABEL, noticeIn, type Session, type Shown } from './session.ts';
import { postUrl, topicPage } from './topics.ts';

const FLOOD_INTERVAL = 15 * SECOND;
const EDITOR = 'form#postform:has(textarea[name=message])';

/** Sends phpBB's two forms for writing, which share one flood interval. */
export class Writer {
  private readonly session: Session;
  private lastSent = Number.NEGATIVE_INFINITY;
  /** No page tells whether the account may ignore the flood limit, so the first refusal teaches it. */
  private gap = 0;

  constructor(session: Session) {
    this.session = session;
  }

  async reply(topic: string, text: string, locked: boolean): Promise<Sent> {
    this.keepGap();
    const shown = await this.session.get('/posting.php', { mode: 'reply', t: topic });
    const form = formIn(shown.page, EDITOR);
    const notice = noticeIn(shown.page);
    if (shown.status === 404) throw absent('thread-gone');
    if (!form) throw notice ? refused(LABEL, notice) : nonsense(LABEL, shown);
    // With this field, someone else's new post would stop the reply.
    form.fields.delete('topic_cur_post_id');
    // A moderator's reply unlocks the topic, unless it asks to lock it.
    if (locked || first(shown.page, '[name=lock_topic][checked]')) form.fields.set('lock_topic', 'on');
    const answer = await this.submit(form, attributeIn(shown.page, 'value', '[name=subject]') ?? '', text);
    const id = /[?&#]p=?(\d+)/.exec(answer.headers.get('location') ?? '')?.[1];
    if (id) return { id, url: postUrl(this.session, id) };
    const error = errorIn(answer);
    if (error) throw refused(LABEL, error);
    if (answer.status !== 200 || !noticeIn(answer.page)) throw nonsense(LABEL, answer);
    // It may be in the queue, where the bridge will find it and not send it again.
    throw new PlatformFault('nonsense', `phpBB did not publish a post. ${lacks(RIGHTS.skipQueue).message}`);
  }

  /** Gives the message's id. Those of several recipients who cannot be written to are left out. */
  async write(recipients: Person[], subject: string, text: string): Promise<string> {
    this.keepGap();
    const form = await this.compose(recipients);
    const dropped = recipients.filter((person) => !form.fields.has(fieldOf(person)));
    if (dropped.length === recipients.length) throw await this.whyNot(recipients);
    for (const person of dropped) {
      if (!(await this.compose([person])).fields.has(fieldOf(person))) continue;
      throw lacks(recipients.length - dropped.length > 1 ? RIGHTS.recipients : RIGHTS.writeToMany);
    }
    const answer = await this.submit(form, subject, text);
    const link = attributeIn(answer.page, 'href', 'div#message a[href*="mode=view"]');
    const id = /[?&]p=(\d+)/.exec(link ?? '')?.[1];
    if (id) return id;
    const error = errorIn(answer);
    throw error ? refused(LABEL, error) : nonsense(LABEL, answer);
  }

  async setLocked(topic: string, locked: boolean): Promise<void> {
    const question = await this.session.get('/mcp.php', { action: locked ? 'lock' : 'unlock', t: topic, quickmod: 1 });
    if (await this.session.confirm(question)) return;
    await topicPage(this.session, { t: topic, start: 0 });
    throw lacks(RIGHTS.lock);
  }

  /** The form keeps only those whom phpBB would deliver to. */
  private async compose(recipients: Person[]): Promise<Form> {
    const list = Object.fromEntries(recipients.map((person) => [fieldOf(person), 'to']));
    const shown = await this.session.get('/ucp.php', { i: 'pm', mode: 'compose', ...list });
    const form = formIn(shown.page, EDITOR);
    if (form) return form;
    throw first(shown.page, 'form#viewfolder') ? lacks(RIGHTS.sendMessages) : nonsense(LABEL, shown);
  }

  private async whyNot([person, ...others]: Person[]): Promise<PlatformFault> {
    if (!person || others.length > 0) return absent('undeliverable');
    const { status } = await this.session.get('/memberlist.php', { mode: 'viewprofile', u: person.id });
    return absent(status === 404 ? 'person-gone' : 'undeliverable');
  }

  private keepGap(): void {
    const wait = this.lastSent + this.gap - this.session.connection.timer.now();
    if (wait <= 0) return;
    throw new PlatformFault(
      'rate-limit',
      'The account must wait between posts: it lacks "Can ignore flood limit".',
      wait,
    );
  }

  private async submit(form: Form, subject: string, message: string): Promise<Shown> {
    const { timer } = this.session.connection;
    const answer = await this.session.submit(form, { subject, message, disable_smilies: 'on', post: 'Submit' });
    const error = errorIn(answer);
    if (!error) this.lastSent = timer.now();
    // In another language, all that marks the flood error is that it follows a message closely.
    else if (/so soon after/.test(error) || (this.gap === 0 && timer.now() - this.lastSent < MINUTE)) {
      this.gap = Math.min(this.gap + FLOOD_INTERVAL, 2 * MINUTE);
      this.lastSent = timer.now();
      this.keepGap();
    }
    return answer;
  }
}

function fieldOf({ id }: Person): string {
  return `address_list[u][${id}]`;
}

/** A form that was refused comes back as a 200, with the reason on top. */
function errorIn({ page }: Shown): string | undefined {
  return wordsIn(page, 'form#postform p.error');
}
