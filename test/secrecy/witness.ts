import type { Client } from '../support/client.ts';
import { type Mailbox, storeAddress } from '../support/mail.ts';
import type { PushService } from '../support/push.ts';
import type { TestServer } from '../support/server.ts';
import { EVERY_NOTIFICATION, PROBES, type Scene } from './probes.ts';
import { addressOf, ask, Tap } from './wire.ts';

export type Post = { mailbox: Mailbox; pushService: PushService };

/** These come from the mail library's random numbers and the machine's clock. */
const UNSTEADY_MAIL_HEADER = /^(Message-ID|Date): /;
const UNSUBSCRIBE_TOKEN = /(?<=unsubscribe\?token=)[\w.-]+/g;

/** A viewer who writes down all that they receive. */
export class Witness {
  /** What was received, after when and how. Mail and push leave several at once, and so have no order. */
  readonly record: [heading: string, ...received: string[]][] = [];
  calendar = 'none';
  #endpoint = '';
  #tap: Tap;

  constructor(
    readonly name: string,
    readonly client: Client,
    private readonly post: Post,
  ) {}

  get #email(): string {
    return `${this.name.toLowerCase()}@deathpost.invalid`;
  }

  /** Asks for every kind of news, by every means. */
  async subscribe(server: TestServer, game: string): Promise<void> {
    const { client } = this;
    this.#tap = await Tap.open(client, game);
    if (!client.cookie) return;
    const subscription = this.post.pushService.subscription();
    this.#endpoint = subscription.endpoint;
    await client.call('POST /push/subscriptions', { body: subscription });
    await storeAddress(server, client, this.#email);
    await client.call('PUT /notifications/preferences', { body: EVERY_NOTIFICATION });
    this.calendar = (await client.call('POST /account/calendar')).url.split('/').at(-1);
  }

  async try(route: string, scene: Scene, moment: string): Promise<void> {
    const { asks, random } = PROBES[route];
    for (const parts of asks(scene)) {
      const { head, body } = await ask(this.client, route, parts);
      const answer = `${head}\n\n${body}`;
      const address = /:token|:image/.test(route) ? route : `${route.split(' ')[0]} ${addressOf(route, parts)}`;
      this.record.push([`${moment}: ${address}`, random ? answer.replace(random, 'RANDOM') : answer]);
    }
  }

  /** Takes in the stream as far as `mark`, and the mail and push so far. */
  async collect(mark: RegExp, moment: string): Promise<void> {
    const { mailbox, pushService } = this.post;
    const letters = mailbox.letters
      .filter(({ recipients }) => recipients.includes(this.#email))
      .map(({ headers, body }) =>
        [...headers.filter((line) => !UNSTEADY_MAIL_HEADER.test(line)), body]
          .join('\n')
          .replace(UNSUBSCRIBE_TOKEN, 'RANDOM'),
      );
    const pushes = pushService.pushes
      .filter(({ endpoint }) => endpoint === this.#endpoint)
      .map(({ message, ttl, urgency }) => JSON.stringify({ message, ttl, urgency }));
    this.record.push(
      [`${moment}: stream`, (await this.#tap.takeThrough(mark)).join('\n')],
      [`${moment}: mail`, ...letters],
      [`${moment}: push`, ...pushes],
    );
  }

  leave(): void {
    this.#tap?.close();
  }
}
