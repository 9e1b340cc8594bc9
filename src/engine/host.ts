import type { CommandOf, Player } from '../protocol/command.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { SeatId } from '../protocol/setup.ts';
import { dropSecretVote, informal, judgeVote, runningCount, setPublicVote, settleOnMajority } from './ballots.ts';
import { eliminate, obituary } from './deaths.ts';
import { aimOf, describeOrder, faultInAim, giveOrder, mayAct, powersOf, tellFinalOrder } from './orders.ts';
import { endGame, endIfWon } from './phases.ts';
import { FIRST_REVISION } from './revision.ts';
import type { Power } from './ruleset.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

export function note(turn: Turn, { to, action, text, reason }: Omit<CommandOf<'note'>, 'type'>): void {
  const notice = { type: 'host-acted', action, text, reason } as const;
  if (to === 'all') {
    turn.announce(notice);
    return;
  }
  if (to !== 'backstage') turn.tell(to, notice);
  turn.notices.push({ to: 'backstage', notice });
}

/** A vote is entered in public. An order is not, and its refusals tell of the role, so only a sighted host may try. */
export function enter(turn: Turn, command: CommandOf<'enter'>): void {
  if (!mayAct(turn, command.seat)) refuseDead(turn, command.seat);
  if (runningCount(turn.state, command.act)) enterVote(turn, command);
  else enterOrder(turn, command);
}

function enterVote(turn: Turn, { seat: voter, act, choice, reason }: CommandOf<'enter'>): void {
  const count = runningCount(turn.state, act);
  const weight = turn.ruleset.voteWeight?.(turn, voter);
  const casting = {
    voter,
    weight,
    post: null,
    standing: undefined,
    isAlive: (seat: SeatId) => isAlive(turn.state, seat),
  };
  const judgement = count && judgeVote(informal(count.ballot), { choice, bold: true }, casting);
  if (!judgement || 'fault' in judgement) throw new Refusal('invalid', 'A vote must name a living player.');
  if (turn.state.secretVotes.some((secret) => secret.ballot === act && secret.voter === voter))
    dropSecretVote(turn, act, voter);
  setPublicVote(turn, act, voter, judgement.vote, null);
  const whose = `${turn.name(voter)}'s ${count.ballot.label} vote`;
  const target = typeof choice === 'number' ? turn.name(choice) : 'nobody';
  const text = choice === 'withdraw' ? `The host voided ${whose}.` : `The host entered ${whose} for ${target}.`;
  note(turn, { to: 'all', action: 'enter', text, reason });
  settleOnMajority(turn);
}

function enterOrder(turn: Turn, { seat, act, choice, second, reason }: CommandOf<'enter'>): void {
  const power = powersOf(turn, seat).find((held) => held.act === act);
  if (!power) throw new Refusal('invalid', `${turn.name(seat)} has no vote or order "${act}" in this phase.`);
  const aim = aimOf(seat, power, { choice, second });
  const fault = faultInAim(turn, seat, power, aim);
  if (fault) throw new Refusal('invalid', fault.text);
  giveOrder(turn, seat, power, aim);
  const text = `The host set ${turn.name(seat)}'s order. ${describeOrder(turn, power, aim)}`;
  note(turn, { to: seat, action: 'enter', text, reason });
}

export function modkill(turn: Turn, { seat, reason }: CommandOf<'modkill'>): void {
  refuseDead(turn, seat);
  const vacated = turn
    .phaseRules()
    .powers.filter(({ decidedBy }) => decidedBy && turn.state.offices[decidedBy] === seat);
  eliminate(turn, seat, 'modkilled');
  note(turn, {
    to: 'all',
    action: 'modkill',
    text: `${turn.name(seat)} is modkilled. ${obituary(turn, seat)}`,
    reason,
  });
  turn.explain(
    seat,
    `${turn.name(seat)} was modkilled.`,
    'The host may remove a player, and the penalty for cheating is death.',
  );
  turn.ruleset.afterModkill?.(turn, seat);
  if (!turn.phaseRules().holdsWin && endIfWon(turn)) return;
  voidAllAboutTheDead(turn);
  for (const power of vacated) tellFinalOrder(turn, power);
  settleOnMajority(turn);
}

function voidAllAboutTheDead(turn: Turn): void {
  const { counts, secretVotes, orders } = turn.state;
  const isDead = (seat: unknown): seat is SeatId => typeof seat === 'number' && !isAlive(turn.state, seat);
  for (const { ballot, votes } of counts) {
    for (const { voter, choice } of votes) {
      if ([voter, choice].some(isDead)) setPublicVote(turn, ballot.id, voter, null, null);
    }
  }
  for (const { ballot, voter, vote } of secretVotes) {
    if ([voter, vote?.choice].some(isDead)) dropSecretVote(turn, ballot, voter);
  }
  const rules = turn.phaseRules();
  for (const { by, act, target, second } of orders) {
    const power = rules.powers.find((each) => each.act === act);
    if (!power || target === null) continue;
    const dead = [target, second].find(isDead);
    if (mayAct(turn, by)) {
      if (dead === undefined) continue;
      giveOrder(turn, by, power, { target: null });
      turn.write(
        by,
        'Your order is void',
        `${turn.name(dead)} is dead, so your order on them is dropped. You may send another.`,
      );
    } else if (rules.teamFor?.(turn, by, power)) {
      dropTeamOrder(turn, by, power);
    }
  }
}

function dropTeamOrder(turn: Turn, dead: SeatId, power: Power): void {
  turn.record({ type: 'order-dropped', by: dead, act: power.act });
  for (const partner of turn.phaseRules().teamFor?.(turn, dead, power)?.members ?? []) {
    for (const { act, slot } of powersOf(turn, partner)) {
      if (slot === power.slot) turn.tell(partner, { type: 'standing', act, choice: null });
    }
    turn.write(
      partner,
      "Your team's order is void",
      `${turn.name(dead)} is dead, so their order is dropped. You may send another.`,
    );
  }
}

/** The seat keeps all that it had, and answers to its old name as well as any new one. */
export function replace(turn: Turn, { seat, name, reason }: CommandOf<'replace'>): void {
  refuseDead(turn, seat);
  const old = turn.seat(seat);
  if (name === old.name && turn.state.revision > FIRST_REVISION) {
    note(turn, { to: 'all', action: 'replace', text: `A new player takes over as ${name}.`, reason });
    return;
  }
  rename(turn, seat, name, { name, aliases: [...old.aliases, old.name] });
  note(turn, { to: 'all', action: 'replace', text: `${name} replaces ${old.name}.`, reason });
}

export function addNickname(turn: Turn, { seat, nickname, reason }: CommandOf<'nickname'>): void {
  const { name, aliases } = turn.seat(seat);
  rename(turn, seat, nickname, { name, aliases: [...aliases, nickname] });
  note(turn, { to: 'all', action: 'nickname', text: `In votes and orders, "${nickname}" now means ${name}.`, reason });
}

export function callOff(turn: Turn, { reason }: CommandOf<'call-off'>): void {
  note(turn, { to: 'all', action: 'call-off', text: 'The host called the game off.', reason });
  endGame(turn, null);
}

function rename(turn: Turn, seat: SeatId, added: string, player: Player): void {
  const holder = turn.state.seats.find(
    ({ name, aliases }, id) =>
      id !== seat && [name, ...aliases].some((known) => known.toLowerCase() === added.toLowerCase()),
  );
  if (holder) throw new Refusal('conflict', `"${added}" already means ${holder.name} in this game.`);
  turn.record({ type: 'renamed', seat, player });
  turn.announce({ type: 'renamed', seat, player });
}

function refuseDead(turn: Turn, seat: SeatId): void {
  const { name, fate } = turn.seat(seat);
  if (fate) throw new Refusal('conflict', `${name} is already dead.`);
}
