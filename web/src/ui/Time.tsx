import { type ReactElement, useEffect, useState } from 'react';
import { timeAgo, timeLeft } from './clock.ts';
import { useZone, zonedFormat } from './zone.ts';

const NEAR_MS = 60 * 60_000;
const { hour12 } = new Intl.DateTimeFormat(undefined, { hour: 'numeric' }).resolvedOptions();
const short = zonedFormat({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: hour12 ? 'numeric' : '2-digit',
  minute: '2-digit',
});
const full = zonedFormat({ dateStyle: 'full', timeStyle: 'long' });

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
    <time className="countdown" dateTime={until} title={full(until, useZone())} data-near={left < NEAR_MS}>
      {timeLeft(Math.max(0, left))}
    </time>
  );
}

export function LocalTime({ time }: { time: string }): ReactElement {
  const zone = useZone();
  return (
    <time dateTime={time} title={full(time, zone)}>
      {short(time, zone)}
    </time>
  );
}

export function Ago({ time }: { time: string }): ReactElement {
  return (
    <time dateTime={time} title={full(time, useZone())}>
      {timeAgo(useNow(30_000) - Date.parse(time))}
    </time>
  );
}
