// Loaded into each server's process, to tell the benchmark what the process has used.

export type Question = 'usage' | 'usage after collecting garbage';
export type Usage = { cpuMs: number; residentBytes: number; peakBytes: number; heapBytes: number };

process.on('message', (question: Question) => {
  if (question === 'usage after collecting garbage') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  process.send?.({
    cpuMs: (user + system) / 1000,
    residentBytes: rss,
    peakBytes,
    heapBytes: heapUsed + external,
  } satisfies Usage);
});
// However the benchmark ends, no server outlives it.
process.on('disconnect', () => process.exit());
