import { Refusal } from '../protocol/refusal.ts';

type Facts = Record<string, string | number>;

export type Log = {
  /** `facts` must hold nothing secret: a game's id, say, but no role, token or text. */
  fault(event: string, fault: unknown, facts?: Facts): void;
};

const QUIET_MS = 60_000;

/** An error's message may quote the data that caused it, so only its kind and place are kept. */
function described(fault: unknown): Facts {
  if (fault instanceof Refusal && fault.cause) return described(fault.cause);
  if (!(fault instanceof Error)) return { error: typeof fault };
  const { name, code, stack = '', message } = fault as NodeJS.ErrnoException;
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  return { error: name, ...(code && { code }), stack: frames.map((frame) => frame.trim()).join(' < ') };
}

/** Writes a line of JSON for each fault. One that repeats, as in an outage, is written once a minute. */
export function jsonLog(write: (line: string) => void, now: () => number): Log {
  const lastWritten = new Map<string, number>();
  return {
    fault(event, fault, facts) {
      const entry = { event, ...facts, ...described(fault) };
      const key = JSON.stringify(entry);
      for (const [old, time] of lastWritten) if (Math.abs(now() - time) >= QUIET_MS) lastWritten.delete(old);
      if (lastWritten.has(key)) return;
      lastWritten.set(key, now());
      write(JSON.stringify({ time: new Date(now()).toISOString(), ...entry }));
    },
  };
}
