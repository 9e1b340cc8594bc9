import type { Fate, Voice } from '../protocol/notice.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { SeatId } from '../protocol/setup.ts';
import type { Message } from './message.ts';
import { mayAct } from './orders.ts';
import type { Turn } from './turn.ts';

export const HAUNTING = { characters: 280, postsPerPhase: 3 };

export function enterAfterlife(turn: Turn, seat: SeatId, how: Fate): void {
  const { lastWords, haunts } = turn.ruleset.afterlife(turn.options, how);
  setVoice(turn, seat, lastWords ? 'last-words' : haunts ? 'ghost' : 'silent');
  if (turn.isWordless) return;
  const haunting = `haunt the thread with up to ${HAUNTING.postsPerPhase} short posts a phase, saying nothing of substance`;
  const rights = [
    lastWords && 'You may make one last post.',
    haunts && `You may ${lastWords ? 'then ' : ''}${haunting}.`,
  ];
  const graveyard = lastWords || haunts ? 'Entering the graveyard ends that.' : 'The graveyard is open to you.';
  const stake = how === 'modkilled' ? 'and a modkilled player does not win' : 'but you still win if your side does';
  const text = [`You no longer vote or act, ${stake}.`, ...rights, graveyard];
  turn.write(seat, 'You are dead', text.filter(Boolean).join(' '));
}

/** A dead player's post is never read for declarations. */
export function speakFromGrave(turn: Turn, { seat, length }: Message): void {
  const { voice, fate } = turn.seat(seat);
  if (voice === 'last-words' && fate) {
    setVoice(turn, seat, turn.ruleset.afterlife(turn.options, fate).haunts ? 'ghost' : 'silent');
    return;
  }
  if (voice !== 'ghost') throw new Refusal('forbidden', 'You are dead, and cannot post here until the game is over.');
  if (!turn.state.threadOpen) throw new Refusal('forbidden', 'The thread is closed for now, even to ghosts.');
  if (length > HAUNTING.characters) {
    throw new Refusal(
      'too-large',
      `A ghost gets ${HAUNTING.characters} characters, and this has ${length}. Shorten it.`,
    );
  }
  if (turn.state.haunts.filter((ghost) => ghost === seat).length >= HAUNTING.postsPerPhase) {
    throw new Refusal('forbidden', `A ghost gets ${HAUNTING.postsPerPhase} posts a phase. Wait for the next one.`);
  }
  turn.record({ type: 'haunted', seat });
}

export function enterGraveyard(turn: Turn, seat: SeatId): void {
  const { fate, voice } = turn.seat(seat);
  if (fate === null) throw new Refusal('forbidden', 'Only the dead may enter the graveyard.');
  if (mayAct(turn, seat))
    throw new Refusal(
      'conflict',
      `You still have an order to give. The graveyard opens to you after ${turn.state.phase.label}.`,
    );
  if (voice !== 'silent') setVoice(turn, seat, 'silent');
}

function setVoice(turn: Turn, seat: SeatId, voice: Voice): void {
  turn.record({ type: 'voice-changed', seat, voice });
  turn.tell(seat, { type: 'voice', voice });
}
