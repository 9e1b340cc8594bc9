import type { Question } from '../../../protocol/api/relay-desk.ts';
import type { Declaration } from '../../../protocol/declaration.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { rulesetFor } from '../../../rulesets/registry.ts';
import { MOST_DECLARATIONS } from '../../games/posts/speech.ts';
import { type Game, hostsOf } from '../../games/state/game.ts';
import { type CopiedPost, flag, pictureOf, placeOf, runsOf } from '../copy/post.ts';
import { relayOf } from '../hosting.ts';
import { type Cutoff, cutoffsFor } from './cutoffs.ts';
import { Readings } from './readings.ts';
import { type Offsets, offsetsAt, type Span, spanOf } from './timing.ts';

const POSTS_IN_A_BATCH = 1000;
const MOST_FLOORS = 200;

/** `voided` holds the acts of the host by which the rest of the post does not count. */
export type Saying = { seat: SeatId; declarations: Declaration[]; voided: Cutoff[] };

/** As many posts at a time as can be handled without holding up another request. */
export function batchesOf(posts: readonly CopiedPost[]): CopiedPost[][] {
  return runsOf(posts, (_, length) => length === POSTS_IN_A_BATCH);
}

export function readingsFor(game: Game, posts: readonly CopiedPost[]): Promise<Readings> {
  const { info, play } = game;
  const { outsiders, voteSettings } = relayOf(game);
  return Readings.of(
    {
      ...voteSettings,
      grammar: rulesetFor(info.setup).grammar,
      players: play.table.seats.map(({ name, aliases, death }) => ({ name, aliases, out: death !== null })),
      nonPlayers: [...outsiders, ...hostsOf(info).map(({ name }) => name)],
      most: 2 * MOST_DECLARATIONS,
    },
    posts,
  );
}

/** A declaration as the host has ruled on it. */
function asRuled(declaration: Declaration, { rulings, accepted }: CopiedPost): Declaration {
  const { choice, said, doubt, candidates, unclosed, ...rest } = declaration;
  const seat = choice === 'unclear' ? (rulings?.find((ruling) => ruling.said === said)?.seat ?? null) : null;
  const isAccepted = accepted?.includes(said) === true;
  if (seat === null && !isAccepted) return declaration;
  return {
    ...rest,
    said,
    choice: seat ?? choice,
    bold: rest.bold || isAccepted,
    ...(seat === null && candidates && { candidates }),
    ...(!isAccepted && doubt && doubt !== 'look-alike' && { doubt }),
  };
}

/**
 * Says what each post counts for, or what the host must be asked first. It looks only at the public table, so that
 * nothing which the host is asked or shown can follow from a role.
 */
export class PostJudge {
  readonly offsets: Offsets;
  /** From each of these numbers on, no post is older than the moment. They date the posts that have no time. */
  readonly #floors: { number: number; moment: number }[];

  constructor(
    private readonly game: Game,
    posts: readonly CopiedPost[],
    private readonly readings: Readings,
  ) {
    const relay = relayOf(game);
    const ofThePhase = posts.slice(Math.max(0, placeOf(posts, relay.window.first)));
    this.offsets = offsetsAt(relay, ofThePhase, relay.window.closed ?? relay.window.opened);
    this.#floors = ofThePhase
      .filter((post, index) => post.notBefore !== undefined || (post.time && !ofThePhase[index + 1]?.time))
      .slice(-MOST_FLOORS)
      .map((post) => ({
        number: post.number,
        moment: Math.max(post.notBefore ?? 0, spanOf(post, this.offsets).earliest),
      }));
  }

  spanOf(post: CopiedPost): Span {
    const { earliest, latest } = spanOf(post, this.offsets);
    const floors = this.#floors.map(({ number, moment }) => (number <= post.number ? moment : 0));
    return {
      earliest: Math.max(earliest, relayOf(this.game).window.opened, ...floors),
      latest: Math.min(latest, post.notAfter ?? Infinity),
    };
  }

  #sideOf(post: CopiedPost, { moment, countsIf }: Cutoff): Cutoff['countsIf'] | null {
    const { earliest, latest } = this.spanOf(post);
    if (latest <= moment) return 'before';
    // A post of the very moment is given no benefit of the doubt.
    return earliest > moment || (earliest === moment && countsIf === 'before') ? 'after' : null;
  }

  /** What a post declares that could count now. */
  #declarationsIn(post: CopiedPost): Declaration[] {
    return this.readings
      .declarationsIn(post)
      .filter((declaration) => this.#isTaken(declaration))
      .map((declaration) => asRuled(declaration, post));
  }

  #isTaken({ act }: Declaration): boolean {
    return act === null || this.game.play.table.moves.some((move) => move.act === act);
  }

  /** Flags what a post declares that the thread takes from nobody now, such as a secret order. */
  flagMisplaced(post: CopiedPost): void {
    const isMeant = ({ doubt, bold, choice, candidates = [] }: Declaration): boolean =>
      doubt !== 'talk' && (bold || choice !== 'unclear' || candidates.length > 0);
    const [first, ...more] = this.readings.declarationsIn(post).filter((each) => !this.#isTaken(each) && isMeant(each));
    if (!first) return;
    const { number: phase, label } = this.game.play.state.phase;
    const said = `“${first.said}”${more.length > 0 ? ` and ${more.length} more` : ''}`;
    const why = `The thread takes no such vote or order in ${label}. Secret orders go by a player's link or by PM.`;
    flag(post, { phase, text: `${said} did not count. ${why}` });
  }

  #cutoffsOn(post: CopiedPost, seat: SeatId, declarations: readonly Declaration[]): Cutoff[] {
    const bearsOn = (cutoff: Cutoff): boolean =>
      declarations.some(({ act, doubt }) => cutoff.act === null || (cutoff.act === act && !doubt));
    return declarations.length === 0 ? [] : cutoffsFor(this.game, seat, post.author).filter(bearsOn);
  }

  sayingIn(post: CopiedPost): Saying | null {
    const seat = this.readings.seatOf(post);
    const found = seat === null ? [] : this.#declarationsIn(post);
    if (seat === null || found.length === 0) return null;
    const isVoid = (cutoff: Cutoff): boolean => ![null, cutoff.countsIf].includes(this.#sideOf(post, cutoff));
    const voided = this.#cutoffsOn(post, seat, found).filter(isVoid);
    const declarations = found.filter(({ act }) => !voided.some((cutoff) => cutoff.act === null || cutoff.act === act));
    return { seat, declarations, voided };
  }

  /** The first act of the host that the post may have been made before or after. */
  unsettledCutoff(post: CopiedPost): Cutoff | undefined {
    const saying = this.sayingIn(post);
    const cutoffs = saying ? this.#cutoffsOn(post, saying.seat, saying.declarations) : [];
    return cutoffs.find((cutoff) => this.#sideOf(post, cutoff) === null);
  }

  /** What must be settled before a post can be counted, apart from a gap before it. */
  questionsOn(post: CopiedPost): Question[] {
    if (this.readings.declarationsIn(post).length === 0) return [];
    const author = this.readings.authorOf(post);
    if (this.readings.seatOf(post) === null) {
      const isMeant = this.#declarationsIn(post).some(({ doubt }) => doubt !== 'talk');
      const candidates = author.kind === 'player' ? [author.seat] : [];
      return isMeant ? [{ type: 'author', post: pictureOf(post), candidates }] : [];
    }
    const cutoff = this.unsettledCutoff(post);
    if (cutoff) return [{ type: 'timing', post: pictureOf(post), event: cutoff.event, countsIf: cutoff.countsIf }];
    const isUnclear = ({ act, choice, bold, said, doubt }: Declaration): boolean =>
      choice === 'unclear' &&
      (!doubt || doubt === 'look-alike') &&
      !post.rulings?.some((ruling) => ruling.said === said) &&
      (bold || !this.game.play.table.counts.some(({ ballot }) => ballot.id === act && ballot.needsBold));
    const declarations = this.sayingIn(post)?.declarations ?? [];
    return (declarations.length > MOST_DECLARATIONS ? [] : declarations)
      .filter(isUnclear)
      .map(({ said, candidates = [] }) => ({ type: 'name', post: pictureOf(post), said, candidates }));
  }
}
