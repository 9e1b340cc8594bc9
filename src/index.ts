export { countVotes } from './forums/count/count.ts';
export type { Count, CountOptions, Doubt, Tally, Thread, ThreadPlayer, ThreadPost } from './forums/count/types.ts';
export { mergeThreads } from './forums/merging.ts';
export { type PlayerList, readPlayerList } from './forums/players/list.ts';
export { readThread } from './forums/reading.ts';
export type { ForumPost, ForumThread } from './forums/thread.ts';
export { Refusal } from './protocol/refusal.ts';
export { type Ignored, type Outcome, type Resolution, resolveScenario } from './scenario/resolve.ts';
export type { Scenario } from './scenario/script.ts';
