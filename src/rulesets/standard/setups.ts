import { Refusal } from '../../protocol/refusal.ts';
import { possibleRoles } from '../../protocol/seats.ts';
import type { OwnRole, RoleCounts, Setup, SetupDraft } from '../../protocol/setup.ts';
import { listed, plain } from '../../protocol/wording.ts';
import { COMMON_ROLES, PRESETS, type Preset } from './presets.ts';
import { ownRole, roleNamed, type StandardRole } from './roles/cards.ts';
import { MOST_PLAYERS } from './roles/role-list.ts';
import { allFaultsIn, readSetupList } from './roles/setup-list.ts';
import { SIDES, sideOf } from './roles/sides.ts';

type Draft = Omit<SetupDraft, 'rules'>;

const FAULTS_NAMED = 5;

export function presetOf(id: string): Preset {
  const preset = PRESETS.find((known) => [known.id, known.name].map(plain).includes(plain(id)));
  if (preset) return preset;
  throw new Refusal(
    'invalid',
    `There is no preset "${id}". Choose ${listed(
      PRESETS.map((known) => known.id),
      'or',
    )}.`,
  );
}

function countsOf(entries: readonly (readonly [string, number])[], idOf: (written: string) => string): RoleCounts {
  const dealt = entries.filter(([, count]) => count !== 0);
  const players = dealt.reduce((sum, [, count]) => sum + count, 0);
  if (players > MOST_PLAYERS)
    throw new Refusal(
      'too-large',
      `Standard takes ${MOST_PLAYERS} players at most, and these roles are for ${players}.`,
    );
  const counts: RoleCounts = {};
  for (const [written, count] of dealt) counts[idOf(written)] = (counts[idOf(written)] ?? 0) + count;
  return counts;
}

function checkedOwnRoles(roles: readonly OwnRole[]): OwnRole[] {
  return roles.map((role, place) => {
    const isTaken = role.name in {} || roles.findIndex(({ name }) => plain(name) === plain(role.name)) !== place;
    if (isTaken) throw new Refusal('invalid', `The name "${role.name}" is taken. Give each role of your own another.`);
    return { ...role, side: ownRole(role).side };
  });
}

/** The draft with its pasted list read into role counts. A list with any fault is refused. */
export function withListRead<Given extends Draft>(given: Given): Given {
  const { roleList, roles, variants, ownRoles } = given;
  if (roleList === undefined) return given;
  if (roles || variants) throw new Refusal('invalid', 'The roles are given twice, as a list and as counts. Keep one.');
  const list = readSetupList(roleList, ownRoles);
  const faults = allFaultsIn(list);
  const more = faults.length > FAULTS_NAMED ? [`And ${faults.length - FAULTS_NAMED} more.`] : [];
  if (faults.length > 0) throw new Refusal('invalid', [...faults.slice(0, FAULTS_NAMED), ...more].join('\n'));
  const { setups } = list;
  return { ...given, roleList: undefined, ...(setups.length > 1 ? { variants: setups } : { roles: setups[0] }) };
}

/** Roles of the draft's own take the place of a preset's. Only a preset that waits for the sign-ups is kept by name. */
function withPreset({ preset: id, ...draft }: Draft): Draft {
  if (id === undefined) return draft;
  const preset = presetOf(id);
  const options = { ...preset.options, ...draft.options };
  if (draft.roles || draft.variants) return { ...draft, options };
  if (!preset.casts) return { ...draft, options, preset: preset.id };
  const variants = preset.casts.map((cast) =>
    countsOf(
      cast.map((role) => [role, 1]),
      String,
    ),
  );
  return variants.length > 1 ? { ...draft, options, variants } : { ...draft, options, roles: variants[0] };
}

export function prepare(asked: Draft): Draft {
  const draft = withPreset(withListRead(asked));
  const { roles, variants, theme } = draft;
  const ownRoles = checkedOwnRoles(draft.ownRoles ?? []);
  const own = new Map(ownRoles.map(({ name }) => [plain(name), name]));
  const idOf = (written: string): string => own.get(plain(written)) ?? roleNamed(written).id;
  const themed = Object.entries(theme?.roles ?? {}).map(([written, entry]) => [idOf(written), entry] as const);
  const counted = {
    roles: roles && countsOf(Object.entries(roles), idOf),
    variants: variants?.map((counts) => countsOf(Object.entries(counts), idOf)),
  };
  const inPlay = theme?.roles ? rolesIn({ ...draft, ...counted, ownRoles }).map(({ id }) => id) : [];
  const worded = Object.fromEntries(themed.filter(([id]) => inPlay.includes(id)));
  return {
    ...draft,
    ...counted,
    // One left over from an earlier draft would be published with an open setup, and would need a host's review.
    ownRoles: ownRoles.filter(({ name }) => possibleRoles(counted).some((counts) => counts[name])),
    theme: theme?.roles ? { ...theme, roles: worded } : theme,
  };
}

/** By side, and then by name with the plain role first. The order in which a host or a store lists them counts for nothing. */
export function rolesIn(setup: Draft): StandardRole[] {
  const named = new Set(possibleRoles(setup).flatMap((counts) => Object.keys(counts)));
  if (named.size === 0 && !setup.closed) return COMMON_ROLES.slice(0, setup.preset ? 2 : undefined).map(roleNamed);
  const own = new Map(setup.ownRoles?.map((role) => [role.name, role]));
  const rank = ({ side, words }: StandardRole): number => 2 * SIDES.indexOf(sideOf(side)) + Number(words !== '');
  return [...named]
    .map((id) => {
      const role = own.get(id);
      return role ? ownRole(role) : roleNamed(id);
    })
    .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}

export function faultInRoles(counts: RoleCounts, setup: Setup): string | null {
  const roles = rolesIn(setup).filter(({ id }) => counts[id]);
  const isTraitor = ({ held }: StandardRole): boolean =>
    held.some(({ ability, modifiers }) => ability.id === 'traitor' && modifiers.length === 0);
  const hasTeam = (side: string): boolean =>
    sideOf(side).isTeam === true && roles.some((role) => role.side === side && !isTraitor(role));
  const alone = roles.find((role) => isTraitor(role) && !hasTeam(role.side));
  return alone ? `The ${alone.name} has no team. A Traitor needs a Mafia or Werewolf partner who is not one.` : null;
}
