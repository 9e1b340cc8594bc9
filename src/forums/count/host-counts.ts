import type { Candidate } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';
import type { NameMatcher } from '../../reader/names.ts';
import { bodyOf } from '../thread.ts';
import { linesOf } from './lines.ts';
import type { ThreadPost } from './types.ts';

/** Where a voter stands. Null is not voting. */
export type Standing = Candidate | null;

/** A count that the host posted: each voter whom it places. It `addsUp` if every wagon has as many as it says. */
export type HostCount = { post: ThreadPost; votes: ReadonlyMap<SeatId, Standing>; addsUp: boolean };

/** A name comes early, and is set off from what follows. */
const LIKE_A_WAGON = /^.{1,45}[-:([<|—–→].{0,900}$/;
const LIKE_A_NAME = /^\S{1,30}(?: \S{1,30}){0,3}$/;
const SEPARATOR = /([,:;/()[\]{}<>|—–→]| -+|- | & | and )/;
const NUMBER =
  /^\W{0,20}(?:(\d{1,3})(?: votes?)?|[LE] ?[-~]? ?\d{1,2}|#\d+|lynch(?:ed| achieved)?|hammer(?:ed)?)?\W{0,20}$/i;
const NOT_VOTING = /^\W*(?:not? ?-?vot(?:ing|es?|ers)|non-?voters|unvot(?:ed|ing)|abstaining)\W*$/i;
const NOBODY = /^\W*(?:no[ -]?(?:lynch|elim(?:ination)?)|sleep)\W*$/i;
const REMARK = /\W+(?:lynch(?:ed)?|hammer(?:ed)?|eliminated|[LE]-\d+)\W*$/i;

/** A place in the player list, or a word for what the line holds. */
const BEFORE_CANDIDATE = /^(?:\w{1,2}\. |vot(?:ing|es)(?: for| on)? )/i;
const FEWEST_WITH_A_SLIP = 6;
const LONGEST_LIST = 100;
/** In words, the longest first. */
const NAME_LENGTHS = [5, 4, 3, 2, 1];

type Wagon = { target: Standing; voters: SeatId[]; size: number | undefined };

/** Reads counts in the many layouts that hosts use, which all put a candidate first and their voters after. */
export class HostCountReader {
  private readonly spelt: ReadonlyMap<string, SeatId>;
  private readonly firstWords: ReadonlySet<string>;
  private readonly known = new Map<string, Wagon | null>();

  constructor(private readonly matcher: NameMatcher) {
    this.spelt = new Map(matcher.names.toSorted((a, b) => +b.out - +a.out).map(({ lowered, seat }) => [lowered, seat]));
    this.firstWords = new Set(matcher.names.map(({ lowered }) => lowered.split(' ', 1).join()));
  }

  read(post: ThreadPost): HostCount | null {
    if (!/vot|\bvc\b|\(\d/i.test(bodyOf(post))) return null;
    const wagons: Wagon[] = [];
    for (const line of linesOf(post)) {
      const open = wagons.at(-1);
      // Some hosts put the voters under the candidate, on one line or on one each.
      const voters = open && open.voters.length < (open.size ?? 0) ? this.listIn(line) : null;
      const wagon = !voters && LIKE_A_WAGON.test(line) ? this.knownWagonIn(line) : null;
      if (voters) open?.voters.push(...voters);
      else if (wagon) wagons.push({ ...wagon, voters: [...wagon.voters] });
    }
    const votes = new Map<SeatId, Standing>();
    const twice = new Set<SeatId>();
    for (const { target, voters } of wagons) {
      for (const voter of voters) {
        if (votes.has(voter) && votes.get(voter) !== target) twice.add(voter);
        votes.set(voter, target);
      }
    }
    // One voter in two places is a slip. More means several days' counts in one post, or a list of something else.
    if (twice.size > (votes.size >= FEWEST_WITH_A_SLIP ? 1 : 0)) return null;
    for (const voter of twice) votes.delete(voter);
    const addsUp =
      twice.size === 0 && wagons.every(({ target, voters, size }) => target === null || voters.length === size);
    return votes.size >= 2 ? { post, votes, addsUp } : null;
  }

  /** The players of a line that is nothing but their names, between commas or spaces. */
  private listIn(line: string): SeatId[] | null {
    const words = line.toLowerCase().split(/,? /, 2 * LONGEST_LIST);
    const seats: SeatId[] = [];
    for (let at = 0; at < words.length; ) {
      if (!this.firstWords.has(words[at] ?? '')) return null;
      const length = NAME_LENGTHS.find((count) => this.spelt.has(words.slice(at, at + count).join(' '))) ?? 0;
      const seat = this.spelt.get(words.slice(at, at + length).join(' '));
      if (seat === undefined) return null;
      seats.push(seat);
      at += length;
    }
    return seats;
  }

  /** Most lines of a count are those of the one before. */
  private knownWagonIn(line: string): Wagon | null {
    let wagon = this.known.get(line);
    if (wagon === undefined) {
      wagon = this.wagonIn(line);
      this.known.set(line, wagon);
    }
    return wagon;
  }

  /** A hyphen with no space parts a candidate from their voters, unless it is in a name. */
  private withNameSetOff(line: string): string {
    const [, head, next = ''] = /^((?:\([^()]{1,9}\))?[^-,:(]{2,45})-(\w)/.exec(line) ?? [];
    if (!head) return line;
    const name = head
      .replace(/^\([^()]*\) ?/, '')
      .replace(BEFORE_CANDIDATE, '')
      .toLowerCase();
    const isName =
      this.spelt.has(name) &&
      !this.matcher.names.some(({ lowered }) => lowered.startsWith(`${name}-${next.toLowerCase()}`));
    return isName ? `${head}:${line.slice(head.length + 1)}` : line;
  }

  private wagonIn(line: string): Wagon | null {
    const parts = this.withNameSetOff(line.replace(/^(\d{1,3}) /, '($1)')).split(SEPARATOR);
    const names: string[] = [];
    let size: number | undefined;
    for (let index = 0; index < parts.length; index += 2) {
      const piece = parts[index]?.trim();
      if (!piece) continue;
      const number = this.spelt.has(piece.toLowerCase()) ? null : NUMBER.exec(piece);
      if (number?.[1]) size ??= Number(number[1]);
      if (number) continue;
      // A line that opens with a list of names is about something else.
      if (names.push(piece) === 1 && /,|&|and/.test(parts[index + 1] ?? ',')) return null;
    }
    const [first = '', ...others] = names;
    const head = this.spelt.has(first.toLowerCase()) ? first : first.replace(BEFORE_CANDIDATE, '');
    const target =
      this.seatOf(head, false) ??
      (NOT_VOTING.test(head)
        ? null
        : NOBODY.test(head)
          ? 'nobody'
          : this.seatOf(head, size !== undefined && others.some((name) => this.spelt.has(name.toLowerCase()))));
    if (target === undefined) return null;
    const voters: SeatId[] = [];
    for (const name of others) {
      const spelt = this.spelt.get(name.toLowerCase());
      const list = spelt === undefined && name.includes(' ') ? this.listIn(name) : null;
      if (list) voters.push(...list);
      const seat = spelt ?? (list ? undefined : this.seatOf(name, true));
      // In "Ann (replacing Cal)" both names are one seat's.
      if (seat !== undefined && (seat !== target || name.toLowerCase().includes(head.toLowerCase()))) voters.push(seat);
    }
    return { target, voters, size };
  }

  private seatOf(written: string, mayBeShort: boolean): SeatId | undefined {
    const spelt = this.spelt.get(written.toLowerCase());
    if (spelt !== undefined || !mayBeShort || !LIKE_A_NAME.test(written)) return spelt;
    const name = written.replace(REMARK, '');
    const match = this.matcher.match(name);
    return match.kind === 'exact' || (match.kind === 'partial' && name.length > 2) ? match.seat : undefined;
  }
}
