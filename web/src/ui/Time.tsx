import { type ReactElement, useEffect, useState } from 'react';
import { timeAgo, timeLeft } from './clock.ts';

const NEAR_MS = 60 * 60_000;
const { hour12 } = new Intl.DateTimeFormat(undefined, { hour: 'numeric' }).resolvedOptions();
const short = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: hour12 ? 'numeric' : '2-digit',
  minute: '2-digit',
});
const full = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'long' });

function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

/** `skew` is the server's clock minus this device's, in milliseconds. */
export function Countdown({ until, skew = 0 }: { until: string; skew?: number }): ReactElement {
  const left = Date.parse(until) - useNow(1000) - skew;
  return (
    <time className="countdown" dateTime={until} title={full.format(new Date(until))} data-near={left < NEAR_MS}>
      {timeLeft(Math.max(0, left))}
    </time>
  );
}

export function LocalTime({ time }: { time: string }): ReactElement {
  return (
    <time dateTime={time} title={full.format(new Date(time))}>
      {short.format(new Date(time))}
    </time>
  );
}

export function Ago({ time }: { time: string }): ReactElement {
  return (
    <time dateTime={time} title={full.format(new Date(time))}>
      {timeAgo(useNow(30_000) - Date.parse(time))}
    </time>
  );
}
