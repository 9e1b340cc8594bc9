import { decide, type Step } from '../engine/decide.ts';
import { rosterOf, type State, undealt } from '../engine/state.ts';
import type { Command } from '../protocol/command.ts';
import type { Addressed } from '../protocol/notice.ts';
import { Refusal } from '../protocol/refusal.ts';
import { readSaying } from '../reader/saying.ts';
import { CERTAIN, type Chance } from './chance.ts';
import { everyRoll } from './every-roll.ts';
import type { Line, Script } from './script.ts';

/** A message, or one declaration in it, that changed nothing. Both numbers count from 1. */
export type Miss = { phase: number; message: number; by: string; text: string; reason: string };

const MOST_WORLDS = 50_000;
const firstFace = (): number => 0;

/** The dice show their first face, so that the first Mafia member listed is the Leader. */
export function opening({ ruleset, setup, names, roles }: Script): State {
  const players = names.map((name) => ({ name, aliases: [] }));
  const deal: Command = { type: 'deal', setup, players, commitment: '', entropy: [], given: roles };
  return decide(ruleset, decide(ruleset, undealt, deal, firstFace).state, { type: 'begin' }, firstFace).state;
}

/** `told` is what the messages themselves brought, before the close. */
export type Played = { misses: Miss[]; told: Addressed[]; endings: { result: Step; chance: Chance }[] };

/** Many worlds differ only in what somebody learned, so a phase is played once from each distinct state. */
export function phasePlayer(script: Script, lines: readonly Line[], phase: number): (state: State) => Played {
  const known = new Map<string, Played>();
  return (state) => {
    const played = known.get(gist(state)) ?? playPhase(script, lines, phase, state);
    known.set(gist(state), played);
    return played;
  };
}

function playPhase(script: Script, lines: readonly Line[], phase: number, before: State): Played {
  let state = before;
  const told: Addressed[] = [];
  const misses = lines.flatMap((line, index) => {
    const sent = send(script, state, line);
    state = sent.state;
    told.push(...(sent.notices ?? []));
    const by = script.names[line.seat] ?? '';
    return [...new Set(sent.reasons)].map((reason) => ({ phase, message: index + 1, by, text: line.text, reason }));
  });
  if (state.stage === 'over') {
    return { misses, told, endings: [{ result: { state, facts: [], notices: [], draws: [] }, chance: CERTAIN }] };
  }
  const close: Command = { type: 'close', phase: state.phase.number };
  return { misses, told, endings: atMost(everyRoll((dice) => decide(script.ruleset, state, close, dice))) };
}

function send(
  { ruleset }: Script,
  state: State,
  { seat, channel, text }: Line,
): { state: State; reasons: string[]; notices?: Addressed[] } {
  if (state.stage === 'over') return { state, reasons: ['The game is over.'] };
  const players = rosterOf(state);
  const context = { grammar: ruleset.grammar, players, author: seat, channel };
  const say = readSaying(text, context, { phase: state.phase.number, post: null });
  try {
    const step = decide(ruleset, state, say, firstFace);
    const receipts = step.notices.flatMap(({ notice }) => (notice.type === 'receipt' ? [notice.receipt] : []));
    const silence = players[seat]?.out ? 'The dead neither vote nor act.' : 'It declares no vote or order.';
    const refused = receipts.filter(({ counted }) => !counted).map((receipt) => receipt.text);
    return { state: step.state, notices: step.notices, reasons: receipts.length === 0 ? [silence] : refused };
  } catch (error) {
    if (error instanceof Refusal) return { state, reasons: [error.message] };
    throw error;
  }
}

/** All of a state that bears on what happens next. */
export function gist({ seats, phase, counts, offices, marks, lastDeathRound, winner }: State): string {
  return JSON.stringify([seats.map(({ fate }) => fate), phase, counts, offices, marks, lastDeathRound, winner]);
}

export function atMost<Item>(items: Iterable<Item>): Item[] {
  const taken: Item[] = [];
  for (const item of items) {
    if (taken.push(item) <= MOST_WORLDS) continue;
    throw new Refusal('too-large', `This scenario can go more than ${MOST_WORLDS} ways. Script fewer phases or draws.`);
  }
  return taken;
}
