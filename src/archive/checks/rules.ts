import { decide, type Step } from '../../engine/decide.ts';
import { keyedDraws } from '../../engine/dice.ts';
import type { Draws } from '../../engine/draws.ts';
import type { JournalEntry } from '../../engine/journal.ts';
import { evolve, type State, undealt } from '../../engine/state.ts';
import type { Ruleset } from '../../engine/turn.ts';
import type { Command } from '../../protocol/command.ts';
import type { Rulebook } from '../../protocol/rulebook.ts';
import { counted } from '../../protocol/wording.ts';
import { firstDifference, quoted } from '../difference.ts';
import type { Archive } from '../format.ts';
import { knownIn, revisionDealt } from '../revisions.ts';
import { Findings } from './findings.ts';
import { falseWording, parted, picksPassage, type Words, withoutNewerFields, withoutNewerTypes } from './rulings.ts';
import { departure } from './statements.ts';

type Comparison = { fault?: string; gist?: string | null; isReworded?: boolean };

/** Gives each command to today's engine, in the state that the archive's own facts led to. */
export function checkRules(archive: Archive, ruleset: Ruleset): Findings {
  const findings = new Findings();
  checkRulebook(archive.rulebook, ruleset.book, findings);
  let state = undealt;
  let dice = keyedDraws(archive.seed, []);
  const reworded: number[] = [];
  for (const entry of archive.journal) {
    if (findings.full) return findings;
    const number = ++findings.checked;
    if (entry.command.type === 'deal') dice = keyedDraws(archive.seed, entry.command.entropy);
    const step = replay(ruleset, state, entry, dice);
    const { fault, gist, isReworded }: Comparison =
      typeof step === 'string' ? { fault: step } : compare(entry, state, step, ruleset.book);
    if (fault) {
      const what = nameOf(entry.command, state);
      const how =
        typeof step === 'string'
          ? 'could not have happened at that point'
          : 'is not recorded as the rules would have it';
      findings.fault(`Entry ${number} (${what}): ${fault}`, gist ?? `${what} ${how}`, number);
    }
    if (isReworded) reworded.push(number);
    const ruled = entry.facts.filter(({ type }) => type !== 'story-used');
    state = fault || typeof step === 'string' ? ruled.reduce(evolve, state) : step.state;
  }
  if (state.deals > 0 && firstDifference(archive.setup, state.setup)) {
    findings.fault(
      'The setup at the head of the archive is not the one that was dealt.',
      'the setup that it shows is not the one that was played',
    );
  }
  if (reworded.length > 0) {
    findings.remarks.push(
      `This release words ${counted(reworded.length, 'step')} differently, from entry ${reworded[0]} on. ` +
        'Only the hash chain vouches for the wording in the archive.',
    );
  }
  return findings;
}

/** A deal goes by the revision that it recorded and, since a book's counts may be retuned, by the roles that it did. */
function asPlayed({ command, facts }: JournalEntry): Command {
  if (command.type !== 'deal') return command;
  const dealt = command.setup.variants ? undefined : facts.find((fact) => fact.type === 'dealt');
  const roles = command.setup.roles ?? dealt?.setup.roles ?? null;
  return { ...command, revision: revisionDealt({ facts }), setup: { ...command.setup, roles } };
}

/** Rolls as the archive says they fell, so that bad dice fail the check of the dice and not this one as well. */
function replay(ruleset: Ruleset, state: State, entry: JournalEntry, dice: Draws): Step | string {
  const recorded = new Map(entry.draws.map((draw) => [draw.purpose, draw]));
  try {
    return decide(ruleset, state, asPlayed(entry), (request) => {
      const draw = recorded.get(request.purpose);
      return draw?.sides === request.sides && !picksPassage(request) ? draw.value : dice(request);
    });
  } catch (error) {
    return `today's rules do not allow it. ${(error as Error).message}`;
  }
}

function compare(entry: JournalEntry, before: State, step: Step, book: Rulebook): Comparison {
  const then = parted(entry);
  const known = knownIn(step.state.revision);
  const replayed = withoutNewerTypes(step, entry, known);
  const now = parted(replayed);
  const difference = firstDifference(then.rulings, withoutNewerFields(now.rulings, then.rulings, known));
  if (difference) {
    // No post bears out a vote that the host entered, so the command may be the part that was changed.
    const { path, found, expected } = difference;
    return {
      fault: `at ${path} the archive has ${quoted(found)}, but today's rules give ${quoted(expected)}.`,
      gist: departure({ ...before, seats: step.state.seats, book }, entry, replayed, entry.command.type !== 'enter'),
    };
  }
  if (!firstDifference(then.wording, now.wording)) return {};

  const { command } = entry;
  const hostsWords = command.type === 'note' ? command.text : command.type === 'close' ? command.story : undefined;
  const isHosts = ({ text }: Words): boolean => text === hostsWords;
  if (hostsWords && now.wording.some(isHosts) && !then.wording.some(isHosts)) {
    return {
      fault: `what was announced is not what the host wrote, ${quoted(hostsWords)}.`,
      gist: `what it shows in ${before.phase.number > 0 ? before.phase.label : 'the opening'} is not what the host wrote`,
    };
  }
  const names = [...step.state.seats, ...book.roles, ...book.sides].map(({ name }) => name);
  const swap = falseWording(then.wording, now.wording, names);
  if (!swap) return { isReworded: true };
  return {
    fault: `it says ${quoted(swap.found)}, but the ruling was ${quoted(swap.expected)}.`,
    gist: `the organizer wrote ${quoted(swap.expected)}, not ${quoted(swap.found)}`,
  };
}

/** The archive's copy of the rulebook names its roles and sides for readers. A name may be old, but not another's. */
function checkRulebook(copy: Rulebook, book: Rulebook, findings: Findings): void {
  if (copy.id !== book.id)
    findings.fault(
      'The rulebook in the archive is not the one that its setup names.',
      'it shows another rulebook than the one that was played',
    );
  for (const kind of ['roles', 'sides'] as const) {
    for (const { id, name } of copy[kind]) {
      if (!book[kind].some((other) => other.name === name && other.id !== id)) continue;
      findings.fault(
        `The archive's rulebook gives ${quoted(id)} another's name, ${quoted(name)}.`,
        `it gives the name ${quoted(name)} to the wrong ${kind === 'roles' ? 'role' : 'side'}`,
      );
    }
  }
  for (const { id, name, side } of copy.roles) {
    if (!book.roles.some((role) => role.id === id && role.side === side)) {
      findings.fault(
        `Today's rules have no role ${quoted(id)} on the side ${quoted(side)}.`,
        `it has the role ${quoted(name)} on a side where the rulebook has none`,
      );
    }
  }
}

function nameOf(command: Command, { phase, seats }: State): string {
  if (command.type === 'deal') return 'the deal';
  if (command.type === 'close') return `the close of ${phase.label}`;
  if (command.type === 'begin') return 'the start of play';
  const when = phase.number > 0 ? `in ${phase.label}` : 'before play';
  if (command.type === 'enter-graveyard') return `an entry to the graveyard ${when}`;
  if (command.type !== 'say') return `an act of the host ${when}`;
  return `${command.channel === 'pm' ? 'a PM' : 'a post'} by ${seats[command.seat]?.name ?? 'nobody'} ${when}`;
}
