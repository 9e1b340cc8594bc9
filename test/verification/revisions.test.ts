import { expect, it, onTestFinished } from 'vitest';
import { checkPosts } from '../../src/archive/checks/posts.ts';
import { checkRules } from '../../src/archive/checks/rules.ts';
import { REVISION } from '../../src/engine/revision.ts';
import { verifyArchive } from '../../src/index.ts';
import { classic } from '../../src/rulesets/classic/index.ts';
import { altered, frozen, rechained } from '../support/archives.ts';

const GAME = 'classic-v1';
const dealtUnder = (revision) =>
  altered(GAME, ({ journal }) => {
    for (const { facts } of journal) for (const fact of facts) if (fact.type === 'dealt') fact.revision = revision;
  });

it('passes an old game after a release has added a field to a ballot, a type of notice and a letter', () => {
  const { day } = classic.phases;
  const before = { ...day };
  onTestFinished(() => Object.assign(day, before));
  day.ballots = (state) => before.ballots(state).map((ballot) => ({ ...ballot, quorum: 3 }));
  day.close = (turn) => {
    turn.announce({ type: 'bell-rung' });
    turn.write(0, 'Your role: Citizen', 'The bell rings.');
    before.close(turn);
  };
  expect(checkRules(frozen(GAME), classic).check.faults).toEqual([]);
});

it('lets the reading at the time stand in an old game, but not in one of this revision', () => {
  const keener = [...classic.grammar, { form: 'keyword', act: 'lynch', words: ['zzz'], choice: 'nobody', loose: true }];
  const withTalk = (archive) => {
    archive.feeds[0].posts.find(({ text }) => text.includes('asleep')).text += '\nZzz';
    return checkPosts(archive, keener);
  };
  const old = withTalk(frozen(GAME));
  expect(old.check.faults).toEqual([]);
  expect(old.remarks).toContainEqual(expect.stringMatching(/reads 1 post differently/));
  expect(withTalk(dealtUnder(REVISION)).check.faults).toEqual([expect.stringMatching(/reads as "lynch: nobody"/)]);
});

it('asks for an upgrade when a game is of a later revision', () => {
  expect(() => verifyArchive(rechained(dealtUnder(REVISION + 1)))).toThrow(/later rules.*Upgrade/);
});

// Played on 1.0.0 with no clues, a removed post, a modkilled townie and a player called "No lynch!".
it('passes a game whose posts the first release read otherwise, such as "Please kill Ann" and "Vote: Sleep"', () => {
  const { verified, remarks } = verifyArchive(frozen('loose-talk-v1'));
  expect(verified).toBe(true);
  expect(remarks).toContainEqual(expect.stringMatching(/reads \d+ posts differently/));
});
