import type { NameOf, Remark } from './remarks.ts';
import type { Doubt, ThreadPost } from './types.ts';

/** The doubts of one count, each raised once. */
export class Doubts {
  private readonly raised = new Map<string, Doubt>();

  constructor(private readonly nameOf: NameOf) {}

  /** A guess, or a stranger, is raised for its first post only: settling the name settles every use of it. */
  raise({ number, author, url }: ThreadPost, text: string, remark: Remark): void {
    const { seats = [], ...rest } = remark;
    const isOfName = remark.written !== undefined && (remark.counted || remark.written === author);
    const key = isOfName
      ? `${remark.written} ${remark.counted} ${seats[0]}`.toLowerCase()
      : `${number} ${text} ${remark.reason}`;
    if (this.raised.has(key)) return;
    this.raised.set(key, {
      post: number,
      ...(url && { url }),
      author,
      text,
      ...rest,
      candidates: seats.map(this.nameOf),
    });
  }

  get inOrder(): Doubt[] {
    return [...this.raised.values()].sort((a, b) => a.post - b.post);
  }
}
