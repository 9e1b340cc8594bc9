import { useEffect, useEffectEvent, useState } from 'react';

export type Job<Result> = { result?: Result; done: boolean; error?: Error };

/** Runs some work whenever `key` changes, and abandons the run before. The work may `show` results on its way. */
export function useJob<Result>(
  key: string,
  work: (signal: AbortSignal, show: (result: Result) => void) => Promise<Result>,
): Job<Result> {
  const [job, setJob] = useState<Job<Result> & { key: string }>();
  const start = useEffectEvent(work);

  useEffect(() => {
    const stop = new AbortController();
    const update = (now: Job<Result>): void => {
      if (!stop.signal.aborted) setJob({ ...now, key });
    };
    start(stop.signal, (result) => update({ result, done: false })).then(
      (result) => update({ result, done: true }),
      (error: Error) => update({ error, done: true }),
    );
    return () => stop.abort();
  }, [key]);

  return job?.key === key ? job : { done: false };
}
