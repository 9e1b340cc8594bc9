import type { Command } from '../protocol/command.ts';
import type { Addressed } from '../protocol/notice.ts';
import { Refusal } from '../protocol/refusal.ts';
import { enterGraveyard } from './afterlife.ts';
import { begin, deal } from './deal.ts';
import type { Draws } from './draws.ts';
import type { Fact } from './facts.ts';
import { addNickname, callOff, enter, modkill, note, replace } from './host.ts';
import type { Drawn } from './journal.ts';
import { rule } from './rulings.ts';
import { say } from './say.ts';
import type { State } from './state.ts';
import { takeBack } from './take-back.ts';
import { type Ruleset, Turn } from './turn.ts';

/** What a command leads to. `state` is the old state with `facts` folded in. */
export type Step = { state: State; facts: Fact[]; notices: Addressed[]; draws: Drawn[] };

/** The one way in to the rules. It changes nothing, and throws a Refusal when the command is not allowed. */
export function decide(ruleset: Ruleset, before: State, command: Command, dice: Draws): Step {
  const turn = new Turn(ruleset, before, dice);
  apply(turn, command);
  const { state, facts, notices, draws } = turn;
  return { state, facts, notices, draws };
}

/** The same, in a turn that the caller keeps. A refusal may leave that turn half changed. */
export function apply(turn: Turn, command: Command): void {
  switch (command.type) {
    case 'deal':
      deal(turn, command);
      break;
    case 'begin':
      begin(turn);
      break;
    case 'say':
      say(turn, command);
      break;
    case 'close':
      requirePlay(turn.state, command.phase);
      turn.rewrite = command.story;
      turn.phaseRules().close(turn);
      break;
    case 'enter':
      requirePlay(turn.state, command.phase);
      enter(turn, command);
      break;
    case 'rule':
      requirePlay(turn.state, command.phase);
      rule(turn, command);
      break;
    case 'take-back':
      requirePlay(turn.state, command.phase);
      takeBack(turn, command);
      break;
    case 'modkill':
      requirePlay(turn.state);
      modkill(turn, command);
      break;
    case 'replace':
      refuseIfOver(turn.state);
      replace(turn, command);
      break;
    case 'nickname':
      refuseIfOver(turn.state);
      addNickname(turn, command);
      break;
    case 'call-off':
      refuseIfOver(turn.state);
      callOff(turn, command);
      break;
    case 'enter-graveyard':
      enterGraveyard(turn, command.seat);
      break;
    case 'note':
      note(turn, command);
      break;
  }
}

function refuseIfOver(state: State): void {
  if (state.stage === 'over') throw new Refusal('conflict', 'The game is over.');
}

export function requirePlay(state: State, phase: number = state.phase.number): void {
  refuseIfOver(state);
  if (state.stage !== 'playing') throw new Refusal('conflict', 'Play has not begun.');
  if (phase !== state.phase.number)
    throw new Refusal('too-late', `That phase has closed. It is now ${state.phase.label}.`);
}
