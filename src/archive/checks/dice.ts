import { commitmentTo, keyedDraws, setupCommitmentTo } from '../../engine/dice.ts';
import { quoted } from '../difference.ts';
import type { Archive } from '../format.ts';
import { dealsIn, stageAt } from '../summary.ts';
import { Findings } from './findings.ts';
import { picksPassage } from './rulings.ts';

/** Needs no rules: each draw carries its own name and its number of sides. */
export function checkDice({ seed, commitment, journal }: Archive): Findings {
  const findings = new Findings();
  if (commitmentTo(seed) !== commitment)
    findings.fault(
      'The revealed seed is not the one that was committed to.',
      'the seed of its dice is not the one that was sealed before sign-ups',
      0,
    );
  let dice = keyedDraws(seed, []);
  for (const [index, { command, draws }] of journal.entries()) {
    if (command.type === 'deal') {
      if (command.commitment !== commitment)
        findings.fault(
          `Entry ${index + 1} was dealt under another commitment.`,
          'the roles were dealt with other dice than those sealed before sign-ups',
          index + 1,
        );
      if (command.setupCommitment !== setupCommitmentTo(seed, command.setup))
        findings.fault(
          `The setup dealt in entry ${index + 1} is not the one that was committed to.`,
          'its closed setup is not the one that was sealed before the deal',
          index + 1,
        );
      dice = keyedDraws(seed, command.entropy);
    }
    for (const draw of draws) {
      if (findings.full) break;
      findings.checked++;
      const due = dice(draw);
      if (due === draw.value) continue;
      findings.fault(
        `Entry ${index + 1}: the draw ${quoted(draw.purpose)} shows ${draw.value}, but the seed gives ${due}.`,
        `the dice in ${stageAt(journal, index)} do not follow from the seed and the players' random values`,
        index + 1,
      );
    }
  }

  checkPassageDraws(journal, findings);

  const deals = dealsIn(journal);
  if (deals.length > 1) findings.remarks.push(`The roles were dealt ${deals.length} times. The last deal was played.`);
  const sealed = deals.flatMap(({ setupCommitment }) => setupCommitment ?? []);
  if (sealed.length > 0 && findings.check.passed) {
    const when =
      new Set(sealed).size > 1 ? 'was changed between deals, but not after the last' : 'was not changed after the deal';
    findings.remarks.push(`The closed setup ${when}, if its commitment is the one that you saw.`);
  }
  if (deals.at(-1)?.given?.some(Boolean)) {
    findings.remarks.push('At least one role was chosen and not drawn, as a practice game allows.');
  }
  if (deals.at(-1)?.entropy.length === 0) {
    findings.remarks.push('No player added entropy, so the dice rest on a seed that the server chose alone.');
  }
  return findings;
}

/** The replay vouches for the name of every other draw. These it passes over, so they are held to the stories told. */
function checkPassageDraws(journal: Archive['journal'], findings: Findings): void {
  const told = new Map<string, number>();
  let phase = 0;
  for (const [index, { facts, draws }] of journal.entries()) {
    const due = new Set<string>();
    const drawnIn = phase;
    for (const fact of facts) {
      if (fact.type === 'phase-opened') phase = fact.phase.number;
      if (fact.type !== 'story-used') continue;
      const before = told.get(fact.deck) ?? 0;
      told.set(fact.deck, before + 1);
      due.add(`story:${fact.deck}:${before}`);
    }
    for (const draw of draws.filter(picksPassage)) {
      if (findings.full) return;
      if (draw.cosmetic && draw.phase === drawnIn && due.delete(draw.purpose)) continue;
      findings.fault(
        `Entry ${index + 1}: the draw ${quoted(draw.purpose)} belongs to no story told there.`,
        `it has a roll of the dice in ${stageAt(journal, index)} that the game never called for`,
      );
    }
  }
}
