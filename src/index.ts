export { verifyArchive } from './archive/checks/verify.ts';
export { countVotes } from './forums/count/count.ts';
export type {
  Count,
  CountedVote,
  CountedWagon,
  CountOptions,
  Difference,
  Doubt,
  HostCountCheck,
  Tally,
  Thread,
  ThreadPlayer,
  ThreadPost,
} from './forums/count/types.ts';
export { mergeThreads } from './forums/merging.ts';
export { type PlayerList, readPlayerList } from './forums/players/list.ts';
export { type ReadOptions, readThread } from './forums/sources/read-thread.ts';
export type { ForumPost, ForumThread, ThreadSource } from './forums/thread.ts';
export type { ReasonCode } from './protocol/reasons.ts';
export { Refusal, type RefusalCode } from './protocol/refusal.ts';
export type { Check, Particulars, Verification } from './protocol/verification.ts';
export { type ReadRole, readRole } from './rulesets/standard/roles/read-role.ts';
export { type RoleLine, type RoleList, readRoleList } from './rulesets/standard/roles/role-list.ts';
export { type Ignored, type Outcome, type Resolution, resolveScenario } from './scenario/resolve.ts';
export type { Scenario } from './scenario/script.ts';
