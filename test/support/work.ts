import { Session } from 'node:inspector';

// V8 counts the blocks only of functions that first run after this, so it starts as the file is imported.
const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/** Since the last call. A session on its own thread answers at once. */
function blocksRun(): number {
  let blocks = 0;
  session.post('Profiler.takePreciseCoverage', (_, { result }) => {
    for (const { functions } of result) {
      for (const { ranges } of functions) for (const { count } of ranges) blocks += count;
    }
  });
  return blocks;
}

const whole = (self) => self.length;
const made = (_self, _args, result) => result.length;
const upToFind = (self, [, from = 0], at) => (at < 0 ? self.length : at) - from;
const backToFind = (self, [, from = self.length], at) => Math.min(from, self.length) - at;
const { indexOf } = String.prototype;

/** What a built-in goes over, which no block counts. */
const COSTS = [
  [String.prototype, { indexOf: upToFind, lastIndexOf: backToFind, split: whole, replaceAll: whole }],
  [String.prototype, { toLowerCase: whole, toUpperCase: whole, normalize: whole, repeat: made }],
  [String.prototype, { includes: (self, args) => upToFind(self, args, indexOf.apply(self, args)) }],
  [Array.prototype, { indexOf: upToFind, lastIndexOf: backToFind, includes: whole, unshift: whole }],
  [Array.prototype, { slice: made, concat: made, join: made, flat: made, toReversed: made }],
];

/**
 * The work that `run` does, the same on any machine: the blocks of code that it runs, its libraries' included, and
 * what built-ins scan or copy. A regular expression is charged the text that it passes, but not its backtracking.
 */
export function workOf(run: () => unknown): number {
  let scanned = 0;
  const originals = [];
  function replace(owner, name, wrap) {
    originals.push([owner, name, owner[name]]);
    owner[name] = wrap(owner[name]);
  }
  blocksRun();
  for (const [owner, costs] of COSTS) {
    for (const [name, cost] of Object.entries(costs)) {
      replace(owner, name, (original) => {
        return function (...args) {
          const result = original.apply(this, args);
          scanned += Math.max(0, cost(this, args, result));
          return result;
        };
      });
    }
  }
  replace(RegExp.prototype, 'exec', (exec) => {
    return function (text) {
      const from = this.global || this.sticky ? this.lastIndex : 0;
      const match = exec.call(this, text);
      const anchored = this.sticky || (this.source[0] === '^' && !this.multiline);
      if (match) scanned += match.index + match[0].length - from;
      else if (!anchored) scanned += String(text).length - from;
      return match;
    };
  });
  try {
    run();
  } finally {
    for (const [owner, name, original] of originals) owner[name] = original;
  }
  return scanned + blocksRun();
}
