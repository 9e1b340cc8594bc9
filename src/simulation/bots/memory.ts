import type { Vote } from '../../protocol/ballot.ts';
import type { PublicNotice } from '../../protocol/notice.ts';
import type { Table } from '../../protocol/picture.ts';
import type { Rulebook } from '../../protocol/rulebook.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { emptyTable, foldTable, livingAt } from '../../view/table.ts';
import { Census } from './census.ts';
import { type Roles, rolesOf } from './roles.ts';
import { type Claim, isSame, type Lean, type Tone } from './types.ts';

/** Log odds of guilt from a voting record. Players who know their partners spare them; strangers cannot. */
const RECORD = { votedOutInnocent: 0.2, votedAgainstGuilty: -0.6, targetedByGuilty: -0.5, amongStrangers: 0.3 };
const CONFIRMED = -20;

/** What anyone who follows the thread remembers. It is fed public notices and public claims only. */
export class Memory {
  table: Table = emptyTable;
  living: SeatId[] = [];
  claims: Claim[] = [];
  /** By seat: what the clues and the voting record say. */
  leans: Lean[][] = [];
  /** The orders declared in the thread this phase, real or not. */
  declared: { seat: SeatId; act: string; target: SeatId }[] = [];
  /** Who voted this phase, once for each vote cast on the ballot that eliminates. */
  voters: SeatId[] = [];
  /** By seat: how its latest posts came across. */
  readonly tones: Tone[] = [];
  readonly murderedIn = new Map<SeatId, number>();
  readonly roles: Roles;
  /** Moves on whenever there is something new to weigh, so that a judgement can be kept until then. */
  version = 0;
  /** Off where only random bots listen, who weigh nothing. */
  weighs = true;
  private lastVotedOut: SeatId | undefined;
  private readonly pastVotes: Vote[] = [];
  private readonly jobsClaimed: string[] = [];
  private counted: Census | undefined;

  constructor(readonly rulebook: Rulebook) {
    this.roles = rolesOf(rulebook);
  }

  hear(notice: PublicNotice): void {
    this.table = foldTable(this.table, notice);
    if (notice.type !== 'voted' && notice.type !== 'declared') this.version++;
    switch (notice.type) {
      case 'dealt':
        this.counted = undefined;
        this.living = livingAt(this.table);
        this.leans = notice.players.map(() => []);
        break;
      case 'phase-opened':
        this.declared = [];
        this.voters = [];
        break;
      case 'declared':
        this.declared.push(notice);
        break;
      case 'voted':
        if (this.weighs && notice.vote && this.eliminates(notice.ballot)) this.voters.push(notice.voter);
        break;
      case 'counted':
        if (this.weighs && notice.elected !== null && this.eliminates(notice.ballot))
          this.pastVotes.push(...notice.votes);
        break;
      case 'side-shown':
        this.leans[notice.seat]?.push({ weight: CONFIRMED, why: 'confirmed' });
        break;
      case 'eliminated':
        this.counted = undefined;
        this.living = this.living.filter((seat) => seat !== notice.seat);
        if (notice.how === 'killed') this.murderedIn.set(notice.seat, this.round);
        if (notice.how === 'voted-out') this.lastVotedOut = notice.seat;
        if (this.weighs && notice.side !== null) this.weighVotes(notice.seat, this.roles.isThreat(notice.side));
        break;
      case 'story':
        if (this.weighs && notice.trait !== null) this.weighClue(notice.trait);
        break;
    }
  }

  /** What a player said before claiming a role was opinion, and is not held against the claim. */
  hearClaim(claim: Claim): void {
    if (this.claims.some((said) => isSame(said, claim))) return;
    if (claim.kind === 'role') {
      this.claims = this.claims.filter(({ by }) => by !== claim.by);
      this.jobsClaimed[claim.by] = claim.role;
    }
    this.claims.push(claim);
    this.version++;
  }

  hearTone(seat: SeatId, tone: Tone): void {
    this.tones[seat] = tone;
    this.version++;
  }

  get census(): Census {
    this.counted ??= new Census(this.roles, this.table);
    return this.counted;
  }

  get round(): number {
    return this.table.phase?.round ?? 0;
  }

  /** Whether the guilty know one another from the deal. */
  get guiltyAreTeam(): boolean {
    return this.table.setup?.options.robotsStartAsTeam !== false;
  }

  isAlive(seat: SeatId): boolean {
    return this.table.seats[seat]?.death === null;
  }

  mayAct(seat: SeatId): boolean {
    return this.isAlive(seat) || (this.table.phase?.kind === 'twilight' && seat === this.lastVotedOut);
  }

  /** The job that a seat last claimed. */
  claimedBy(seat: SeatId): string | null {
    return this.jobsClaimed[seat] ?? null;
  }

  /** The job that a seat's death showed. */
  shownJob(seat: SeatId): string | null {
    const { role = null, side = null } = this.table.seats[seat] ?? {};
    return role === null ? null : this.roles.jobOf(role, side);
  }

  private eliminates(id: string): boolean {
    return this.table.counts.some(({ ballot }) => ballot.id === id && ballot.eliminates);
  }

  private weighVotes(dead: SeatId, guilty: boolean): void {
    const scale = this.guiltyAreTeam ? 1 : RECORD.amongStrangers;
    for (const { voter, choice } of this.pastVotes) {
      if (choice === dead) {
        const weight = scale * (guilty ? RECORD.votedAgainstGuilty : RECORD.votedOutInnocent);
        this.leans[voter]?.push({ weight, why: guilty ? 'record' : 'voted-for-innocent', other: dead });
      } else if (voter === dead && guilty && choice !== 'nobody') {
        this.leans[choice]?.push({ weight: scale * RECORD.targetedByGuilty, why: 'record', other: dead });
      }
    }
  }

  /** Bayes' rule for each seat alone: how much likelier this detail is if that seat is guilty. */
  private weighClue(trait: string): void {
    const { cluePercent, redHerringPercent } = this.table.setup?.options ?? {};
    const has = (seat: SeatId): number => Number(this.table.seats[seat]?.traits.includes(trait));
    const holders = this.living.filter(has).length;
    const { guilty } = this.census;
    const innocent = this.living.length - guilty;
    for (const seat of this.living) {
      const share = (holders - has(seat)) / (this.living.length - 1);
      const withSeat = (group: number): number => (has(seat) + (group - 1) * share) / group;
      const ifGuilty = Number(cluePercent) * withSeat(guilty) + Number(redHerringPercent) * share;
      const ifInnocent = Number(cluePercent) * share + Number(redHerringPercent) * withSeat(innocent);
      const weight = Math.log((ifGuilty + 0.1) / (ifInnocent + 0.1));
      this.leans[seat]?.push({ weight, why: has(seat) ? 'clue' : 'record', trait });
    }
  }
}
