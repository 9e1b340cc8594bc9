import { expect, test } from 'vitest';
import { createNameMatcher } from './names.ts';

const players = [
  { name: 'Ann' },
  { name: 'Annabel' },
  { name: 'TheDarkKnight99', aliases: ['Batty'] },
  { name: 'Zoë Quill' },
  { name: 'TenpinWizard' },
  { name: 'FiveOfCups' },
  { name: 'llama_lord' },
  { name: 'Ёжик' },
  { name: 'Tennyson', out: true },
];

test.each([
  ['ann', 'exact Ann'],
  ['batty', 'exact TheDarkKnight99'],
  ['zoe-quill', 'exact Zoë Quill'],
  ['ЁЖИК', 'exact Ёжик'],
  ['Tennyson', 'exact Tennyson'],
  ['anna', 'partial Annabel'],
  ['TDK', 'partial TheDarkKnight99'],
  ['knight', 'partial TheDarkKnight99'],
  ['Annabelle', 'partial Annabel'],
  ['TenpinWziard', 'partial TenpinWizard'],
  ['ten', 'partial TenpinWizard'],
  ['5oc', 'partial FiveOfCups'],
  ['Wizzy', 'weak TenpinWizard'],
  ['IIaaaaaaaaaaama10rd', 'weak llama_lord'],
  ['an', 'ambiguous Ann,Annabel'],
  ['Mxyzptlk', 'none'],
  ['', 'none'],
])('%j is %s', (written, expected) => {
  const match = createNameMatcher(players).match(written);
  const seats = 'seat' in match ? [match.seat] : 'candidates' in match ? match.candidates : [];
  expect(`${match.kind} ${seats.map((seat) => players[seat]?.name)}`.trim()).toBe(expected);
});
