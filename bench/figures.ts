/** A line of the table. One without a target is there for comparison. */
export type Row = { measure: string; result: string; target?: { text: string; met: boolean } };

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 50);
export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
export const milliseconds = (value: number): string => `${value >= 100 ? whole(value) : value.toPrecision(3)} ms`;
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes a sample of each in turn, so that all meet the same machine. The first round only warms them up. */
export async function interleaved<Subject, Sample>(
  subjects: readonly Subject[],
  rounds: number,
  sample: (subject: Subject) => Promise<Sample>,
): Promise<Sample[][]> {
  const series = subjects.map((subject) => ({ subject, samples: [] as Sample[] }));
  for (const round of range(1 + rounds)) {
    for (const { subject, samples } of round % 2 ? series : series.toReversed()) samples.push(await sample(subject));
  }
  return series.map(({ samples }) => samples.slice(1));
}

/** `series` holds the times taken at the larger size, and then those at the smaller. */
export function growth(measure: string, series: number[][]): Row {
  const [large = Number.NaN, small = Number.NaN] = series.map(median);
  return {
    measure,
    result: `${times(large / small)}: ${milliseconds(large)} against ${milliseconds(small)}`,
    target: { text: 'at most 2×', met: large <= 2 * small },
  };
}
