import { handOutClaims } from '../../engine/claims.ts';
import type { Marks } from '../../engine/facts.ts';
import { livingSeats } from '../../engine/state.ts';
import { storyBy } from '../../engine/stories.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import { awakeOf, type Holding, has, isTraitor, MARKS, mark, roleOf } from './holdings.ts';
import { sceneOf, tellFinding } from './results.ts';
import type { Held } from './roles/ability.ts';
import { describeHeld } from './roles/cards.ts';
import { copResult } from './roles/investigations.ts';
import { heldInWords } from './roles/read-role.ts';
import { SIDES } from './roles/sides.ts';
import { groupsOf, introduceMasons, updateRooms } from './rooms.ts';
import { WORDS } from './wording.ts';

// What players are told at the deal, and what changes as each phase opens.

function introduceTeam(turn: Turn, side: string, team: readonly SeatId[]): void {
  for (const seat of livingSeats(turn.state).filter((each) => turn.role(each).side === side)) {
    const partners = team.filter((other) => other !== seat);
    const isApart = isTraitor(turn, seat);
    for (const about of partners) {
      turn.tell(seat, {
        type: 'learned',
        round: 0,
        learned: { about, is: isApart ? side : turn.seat(about).role, by: 'deal' },
      });
    }
    const text = isApart
      ? turn.words(WORDS.traitor, { team: turn.names(team) })
      : turn.words(partners.length > 0 ? WORDS.team.partners : WORDS.team.alone, {
          partners: listed(partners.map((partner) => `${turn.name(partner)} (${turn.role(partner).name})`)),
        });
    turn.write(seat, WORDS.team.title, text);
  }
}

function givePeeks(turn: Turn): void {
  const scene = sceneOf(turn);
  const seats = livingSeats(turn.state);
  const innocents = seats.filter((seat) => turn.role(seat).side === 'town' && copResult(scene, seat).is === 'innocent');
  for (const cop of seats.filter((seat) => has(turn, seat, 'cop'))) {
    const others = innocents.filter((seat) => seat !== cop);
    if (others.length === 0) continue;
    const about = turn.drawSeat(
      `peek:${turn.state.deals}:${cop}`,
      turn.words(WORDS.peek.question, { cop: turn.name(cop) }),
      others,
    );
    tellFinding(turn, cop, WORDS.peek.title, { ...copResult(scene, about), about, by: 'deal', ability: 'cop' });
  }
}

export function afterDeal(turn: Turn): void {
  handOutClaims(turn);
  const groups = groupsOf(turn);
  for (const { id, isTeam } of SIDES) if (isTeam) introduceTeam(turn, id, groups.get(id) ?? []);
  for (const id of [...groups.keys()].filter((each) => each.startsWith('mason')).sort()) {
    const masons = groups.get(id) ?? [];
    for (const seat of masons)
      introduceMasons(
        turn,
        seat,
        masons.filter((other) => other !== seat),
      );
  }
  if (turn.options.peek) givePeeks(turn);
}

/** The Backups that wake, the abilities that go with their Enabler, and the inheritances that fall due. */
function changesDue(turn: Turn): Marks {
  const { seats, marks, phase } = turn.state;
  const dealt = seats.flatMap(({ fate }, seat) =>
    roleOf(turn, seat).held.map((held) => ({ held, isDead: fate !== null })),
  );
  const backedUp = new Set(
    dealt.filter(({ held }) => held.modifiers.includes('backup')).map(({ held }) => held.ability.id),
  );
  const changes: Marks = {};
  for (const {
    held: { ability, modifiers },
    isDead,
  } of dealt) {
    if (!isDead) continue;
    if (modifiers.includes('enabler')) changes[MARKS.gone(ability.id)] = phase.number;
    else if (!modifiers.includes('backup') && backedUp.has(ability.id)) changes[MARKS.woken(ability.id)] = phase.number;
  }
  for (const seat of livingSeats(turn.state)) {
    const due = marks[MARKS.due(seat)];
    if (due !== undefined) changes[MARKS.gained(seat)] = due;
  }
  return Object.fromEntries(Object.entries(changes).filter(([key]) => marks[key] === undefined));
}

function canChange({ ability, modifiers }: Held): boolean {
  return ability.id === 'universal-backup' || modifiers.includes('backup') || modifiers.includes('enabler');
}

function applyChanges(turn: Turn): void {
  if (!turn.state.seats.some((_, seat) => roleOf(turn, seat).held.some(canChange))) return;
  const changes = changesDue(turn);
  if (Object.keys(changes).length === 0) return;
  const had = livingSeats(turn.state).map((seat) => ({ seat, before: awakeOf(turn, seat) }));
  mark(turn, changes);
  for (const { seat, before } of had) {
    const after = awakeOf(turn, seat);
    const lacking = (some: Holding[], others: Holding[]): Holding[] =>
      others.filter(({ key }) => !some.some((held) => held.key === key));
    for (const { ability, modifiers } of lacking(before, after)) {
      const gained = { ability, modifiers: modifiers.filter((id) => id !== 'backup') };
      turn.write(seat, WORDS.gained.title, describeHeld(gained));
      turn.explainBy(seat, WORDS.gained.why, { name: turn.name(seat), ability: heldInWords(gained) });
    }
    for (const held of lacking(after, before)) {
      const values = { name: turn.name(seat), ability: heldInWords(held) };
      turn.write(seat, WORDS.lost.title, turn.words(WORDS.lost.text, values));
      turn.explainBy(seat, WORDS.lost.why, values);
    }
  }
}

function announceInnocents(turn: Turn): void {
  const key = (seat: SeatId): string => `shown:${seat}`;
  const children = livingSeats(turn.state).filter(
    (seat) => has(turn, seat, 'innocent-child') && !turn.state.marks[key(seat)],
  );
  if (children.length === 0) return;
  mark(turn, Object.fromEntries(children.map((seat) => [key(seat), 1])));
  for (const seat of children) {
    const values = { name: turn.name(seat) };
    turn.announce({ type: 'side-shown', seat, side: 'town' });
    turn.announce({
      type: 'story',
      ...storyBy(turn, WORDS.innocent, turn.words(WORDS.innocent.text, values), values),
      trait: null,
    });
  }
}

export function afterOpening(turn: Turn): void {
  applyChanges(turn);
  announceInnocents(turn);
  updateRooms(turn);
}
