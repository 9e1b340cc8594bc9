import type { Command } from 'commander';
import { checksInWords, DOES_NOT_PROVE, PROVES } from '../archive/claims.ts';
import type { Particulars, Verification } from '../protocol/verification.ts';
import { printable } from '../protocol/wording.ts';
import { printJson, readBytes } from './shared/io.ts';

const DOES_NOT_VERIFY = 1;
const LARGEST_ARCHIVE_MB = 256;

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description("check a finished game's archive: its hash chain, its dice, its rulings and its posts")
    .argument('<file>', 'an archive, or - for standard input')
    .option('--json', 'print only JSON')
    .addHelpText('after', '\nExit status: 0 if it verifies, 1 if it does not, 2 if it is not an archive.')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { verifyArchive } = await import('../archive/checks/verify.ts');
      const verification = verifyArchive(await readBytes(file, LARGEST_ARCHIVE_MB));
      if (!verification.verified) process.exitCode = DOES_NOT_VERIFY;
      if (json) printJson(verification);
      else console.log(describe(verification));
    });
}

/** A title or a name must not be able to move the cursor, or to print a verdict on a line of its own. */
function describe(verification: Verification): string {
  const { verified, summary, remarks, game } = verification;
  const checks = checksInWords(verification).flatMap(({ title, passed, lines }) =>
    lines.map(
      (line, place) => (place === 0 ? `${passed ? 'ok    ' : 'FAILED'} ${title}` : '').padEnd(19) + printable(line),
    ),
  );
  const paragraphs = [
    summary ? [summary] : [],
    game ? [printable(`${game.title}: ${game.rules}, ${game.players.length} players. ${game.outcome}.`)] : [],
    verified ? checks : ['In detail:', ...checks],
    listUnder('Note', remarks),
    game ? toCompare(game) : [],
    verified ? listUnder('This proves', PROVES) : [],
    verified ? listUnder('It does not prove', DOES_NOT_PROVE) : [],
    [verified ? 'The archive verifies.' : 'The archive DOES NOT verify.'],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function toCompare({ finalHash, commitment, setupCommitment, seed, entropy }: Particulars): string[] {
  const rows = [
    ['Final hash', finalHash],
    ['Commitment', commitment],
    ...(setupCommitment ? [['Closed setup', setupCommitment]] : []),
    ['Seed', seed],
    ...entropy.map(({ player, value }) => [player ? `Entropy of ${player}` : 'Entropy', value]),
  ].map((row) => row.map(printable));
  const width = rows.reduce((widest, [label = '']) => Math.max(widest, label.length), 0);
  return ['Compare with what you saw:', ...rows.map(([label = '', value]) => `  ${label.padEnd(width)}  ${value}`)];
}

function listUnder(heading: string, points: readonly string[]): string[] {
  return points.length > 0 ? [`${heading}:`, ...points.map((point) => `  - ${printable(point)}`)] : [];
}
