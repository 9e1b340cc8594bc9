/** A topic's name, which carries the type of its messages. They must survive JSON, and nobody may change them. */
export type Topic<Message> = string & { readonly message?: Message };
export type Envelope = [topic: string, message: unknown];

type Subscriber = { receive(message: unknown): void; missed(): void };

/** Hands what transactions publish to subscribers on every node, after the commit and in the order of commits. */
export class Bus {
  readonly #subscribers = new Map<string, Set<Subscriber>>();
  readonly #report: (fault: unknown) => void;

  constructor(report: (fault: unknown) => void) {
    this.#report = report;
  }

  /** `missed` is called when the link to the database was down and messages may be lost. Returns how to leave. */
  subscribe<Message>(topic: Topic<Message>, receive: (message: Message) => void, missed: () => void): () => void {
    const subscriber: Subscriber = { receive, missed };
    const subscribers = this.#subscribers.get(topic) ?? new Set();
    this.#subscribers.set(topic, subscribers.add(subscriber));
    return () => {
      if (subscribers.delete(subscriber) && subscribers.size === 0) this.#subscribers.delete(topic);
    };
  }

  deliver(envelopes: readonly Envelope[]): void {
    for (const [topic, message] of envelopes) {
      for (const subscriber of this.#subscribers.get(topic) ?? []) this.#shielded(() => subscriber.receive(message));
    }
  }

  announceGap(): void {
    const everyone = [...this.#subscribers.values()].flatMap((subscribers) => [...subscribers]);
    for (const subscriber of everyone) this.#shielded(() => subscriber.missed());
  }

  #shielded(call: () => void): void {
    try {
      call();
    } catch (fault) {
      this.#report(fault);
    }
  }
}
