import type { Check, Verification } from '../protocol/verification.ts';

type Claim = { id: keyof Verification['checks']; title: string; holds(count: string): string };

const CLAIMS: readonly Claim[] = [
  { id: 'chain', title: 'Hash chain', holds: (count) => `Whole, from the commitment to the seal. Entries: ${count}.` },
  { id: 'dice', title: 'Dice', holds: (count) => `Every draw follows from the seed committed to. Draws: ${count}.` },
  { id: 'rules', title: 'Rules', holds: (count) => `Today's rules agree with each step. Steps: ${count}.` },
  { id: 'posts', title: 'Posts', holds: (count) => `The thread and the PMs match the journal. Posts: ${count}.` },
];

/** The checks as the command and the page both put them. */
export function checksInWords({
  checks,
}: Verification): (Pick<Check, 'passed'> & { title: string; lines: string[] })[] {
  return CLAIMS.map(({ id, title, holds }) => {
    const { passed, checked, faults } = checks[id];
    return { title, passed, lines: passed ? [holds(checked.toLocaleString('en'))] : faults };
  });
}

export const PROVES: readonly string[] = [
  'The deal and every other draw came from one seed, mixed with the entropy that the players gave.',
  'Each death, result and win follows by the rules from the recorded votes, orders and acts of the host.',
  'If the commitment is the one you saw at sign-up, and your entropy is listed, the seed was fixed before you joined.',
  'If the final hash is the one shown where the game was played, this is the journal that its server kept.',
];

export const DOES_NOT_PROVE: readonly string[] = [
  'That the game took place. Anyone can make up a whole game that verifies, so compare the hashes.',
  'That nobody peeked. Whoever runs the server can read the seed and the roles, and could steer the deal through a seat of their own.',
  'That every order reached the record, or at the time shown. Look for yours in your PMs.',
  'That talk which declared nothing, or the wording of a story, is as it was posted.',
];
