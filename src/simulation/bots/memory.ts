import type { Vote } from '../../protocol/ballot.ts';
import type { PublicNotice } from '../../protocol/notice.ts';
import { kindOfSide } from '../../protocol/outcome.ts';
import type { Table } from '../../protocol/picture.ts';
import type { Purpose, Rulebook } from '../../protocol/rulebook.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { emptyTable, foldTable, livingAt } from '../../view/table.ts';
import { type Claim, isSame, type Lean } from './types.ts';

/** Log odds of guilt from a voting record. Players who know their partners spare them; strangers cannot. */
const RECORD = { votedOutInnocent: 0.2, votedAgainstGuilty: -0.6, targetedByGuilty: -0.5, amongStrangers: 0.3 };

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
  readonly murderedIn = new Map<SeatId, number>();
  private readonly threats: ReadonlySet<string>;
  private readonly pastVotes: Vote[] = [];

  constructor(readonly rulebook: Rulebook) {
    this.threats = new Set(rulebook.sides.map(({ id }) => id).filter((id) => kindOfSide(rulebook, id) === 'threat'));
  }

  hear(notice: PublicNotice): void {
    this.table = foldTable(this.table, notice);
    switch (notice.type) {
      case 'dealt':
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
        if (notice.vote && this.eliminates(notice.ballot)) this.voters.push(notice.voter);
        break;
      case 'counted':
        if (notice.elected !== null && this.eliminates(notice.ballot)) this.pastVotes.push(...notice.votes);
        break;
      case 'eliminated':
        this.living = livingAt(this.table);
        if (notice.how === 'killed') this.murderedIn.set(notice.seat, this.round);
        if (notice.side !== null) this.weighVotes(notice.seat, this.isThreat(notice.side));
        break;
      case 'story':
        if (notice.trait !== null) this.weighClue(notice.trait);
        break;
    }
  }

  /** What a player said before claiming a role was opinion, and is not held against the claim. */
  hearClaim(claim: Claim): void {
    if (this.claims.some((said) => isSame(said, claim))) return;
    if (claim.kind === 'role') this.claims = this.claims.filter(({ by }) => by !== claim.by);
    this.claims.push(claim);
  }

  get round(): number {
    return this.table.phase?.round ?? 0;
  }

  /** Whether the guilty know one another from the deal. */
  get guiltyAreTeam(): boolean {
    return this.table.setup?.options.robotsStartAsTeam !== false;
  }

  /** What the book says that an order is good for. */
  purposeOf(act: string): Purpose | undefined {
    return this.rulebook.abilities?.find(({ order }) => order?.act === act)?.order?.purpose;
  }

  isThreat(side: string | null): boolean {
    return side !== null && this.threats.has(side);
  }

  isAlive(seat: SeatId): boolean {
    return this.table.seats[seat]?.death === null;
  }

  isGuiltyRole(role: string): boolean {
    return this.rulebook.roles.some(({ id, side }) => id === role && this.isThreat(side));
  }

  /** How many holders of a role have not been shown dead. */
  unseen(role: string): number {
    let left = this.table.setup?.roles?.[role] ?? 0;
    for (const seat of this.table.seats) if (seat.role === role) left--;
    return left;
  }

  /** An upper bound where deaths do not show a side. */
  guiltyLeft(): number {
    let left = 0;
    for (const { id, side } of this.rulebook.roles) {
      if (this.isThreat(side)) left += this.table.setup?.roles?.[id] ?? 0;
    }
    for (const { side } of this.table.seats) if (this.isThreat(side)) left--;
    return Math.max(1, Math.min(left, this.living.length - 1));
  }

  /** The role that a seat last claimed. */
  claimedBy(seat: SeatId): string | null {
    const claim = this.claims.findLast(({ kind, by }) => kind === 'role' && by === seat);
    return claim?.kind === 'role' ? claim.role : null;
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
    const guilty = this.guiltyLeft();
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
