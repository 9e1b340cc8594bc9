import type { CommandOf } from '../protocol/command.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { RoleCounts, Setup } from '../protocol/setup.ts';
import { listed } from '../protocol/wording.ts';
import { composedFor, publicPart } from './composing.ts';
import { REVISION } from './revision.ts';
import { cardsOf, countsFor, playersIn } from './setup.ts';
import type { Turn } from './turn.ts';

export function deal(turn: Turn, command: CommandOf<'deal'>): void {
  const { setup: asked, players, entropy, setupCommitment, given = [], revision = REVISION } = command;
  if (turn.state.stage !== 'undealt' && turn.state.stage !== 'dealt') {
    throw new Refusal('conflict', 'Play has begun, so the roles can no longer be dealt again.');
  }
  // A scenario names every role, and may ask about any mix of them, however lopsided.
  const allGiven =
    asked.roles && playersIn(asked.roles) === players.length && given.filter(Boolean).length === players.length;
  const possible = allGiven && asked.roles ? [asked.roles] : countsFor(turn.ruleset, asked, players.length, revision);
  const pick = turn.roll({ purpose: `variant:${turn.state.deals}`, sides: possible.length });
  if (possible.length > 1) turn.report('Which of the setups is played?', `Number ${pick + 1}`, `1/${possible.length}`);
  const counts = possible[pick] ?? {};
  const setup = counts === asked.roles ? asked : { ...asked, roles: counts };
  const pile = turn.shuffled(`deal:${turn.state.deals}`, pileWithout(turn, setup, counts, given));
  const seats = players.map(({ name, aliases }, seat) => ({ name, aliases, role: given[seat] ?? pile.shift() ?? '' }));

  turn.record({ type: 'dealt', revision, setup, seats });
  turn.announce({
    type: 'dealt',
    setup: publicPart(turn.ruleset, setup),
    ...(setupCommitment && { setupCommitment }),
    players,
    entropy,
    stacked: given.some(Boolean),
  });
  for (const seat of seats.keys()) {
    const { id, side, name, card } = turn.role(seat);
    turn.tell(seat, { type: 'role', role: id, side });
    turn.write(seat, `Your role: ${name}`, card);
  }
  introduceTeams(turn);
  turn.ruleset.afterDeal?.(turn);
}

export function begin(turn: Turn): void {
  if (turn.state.stage !== 'dealt') {
    throw new Refusal('conflict', turn.state.stage === 'undealt' ? 'Deal the roles first.' : 'Play has already begun.');
  }
  // Rooms open only now, so that a redeal leaves none behind.
  for (const room of turn.ruleset.teams(turn)) {
    for (const member of room.members) turn.tell(member, { type: 'room-opened', room });
  }
  turn.ruleset.begin(turn);
}

function pileWithout(turn: Turn, setup: Setup, counts: RoleCounts, given: readonly (string | null)[]): string[] {
  const pile = cardsOf(composedFor(turn.ruleset, setup).book, counts).map(({ id }) => id);
  for (const role of given) {
    if (!role) continue;
    if (!pile.includes(role)) throw new Refusal('invalid', `This setup has no seat for the role "${role}".`);
    pile.splice(pile.indexOf(role), 1);
  }
  return pile;
}

function introduceTeams(turn: Turn): void {
  for (const { name, members } of turn.ruleset.teams(turn)) {
    for (const member of members) {
      const partners = members.filter((other) => other !== member);
      for (const about of partners) {
        turn.tell(member, { type: 'learned', round: 0, learned: { about, is: turn.seat(about).role, by: 'deal' } });
      }
      const roster = listed(partners.map((partner) => `${turn.name(partner)} (${turn.role(partner).name})`));
      const text = roster ? `With you: ${roster}. Your room, ${name}, opens when play begins.` : 'You work alone.';
      turn.write(member, 'Your partners', text);
    }
  }
}
