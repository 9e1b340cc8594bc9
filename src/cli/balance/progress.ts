const STEPS_IN_A_LOG = 4;

/** On a terminal, one line that counts up and is then wiped. In a log, a line for each quarter, unless `quiet`. */
export function progressOf(games: number, quiet: boolean): (played: number) => void {
  const { stderr } = process;
  let logged = 0;
  return (played) => {
    const line = `Played ${played} of ${games} games`;
    const step = Math.floor((STEPS_IN_A_LOG * played) / games);
    if (stderr.isTTY) stderr.write(`\r${played < games ? line : `${' '.repeat(line.length)}\r`}`);
    else if (!quiet && step > logged) stderr.write(`${line}\n`);
    logged = step;
  };
}
