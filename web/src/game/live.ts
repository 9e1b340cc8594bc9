import { useEffect, useState } from 'react';
import { addressOf } from '../api/client.ts';
import { useVisible } from '../ui/visibility.ts';
import { receive, refreshSoon } from './cache.ts';
import type { Address } from './context.ts';

const LONGEST_WAIT_MS = 10_000;

/**
 * Keeps the cache in step with the game, and says whether the line is down. A hidden tab lets go of its stream,
 * because a browser allows a site only six connections.
 */
export function useLive(address: Address): boolean {
  const visible = useVisible();
  const [down, setDown] = useState(false);

  useEffect(() => {
    if (!visible) return;
    let stream: EventSource;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;

    function connect(): void {
      stream = new EventSource(addressOf('GET /games/:game/events', address));
      stream.onmessage = ({ data }) => {
        failures = 0;
        setDown(false);
        receive(address, JSON.parse(data));
      };
      // The browser's own retrying gives up for good at a proxy's first 502.
      stream.onerror = () => {
        stream.close();
        setDown(failures > 0);
        if (failures > 0) refreshSoon();
        retry = setTimeout(connect, Math.min(LONGEST_WAIT_MS, 500 * 2 ** failures++) * (0.5 + Math.random()));
      };
    }

    connect();
    return () => {
      stream.close();
      clearTimeout(retry);
    };
  }, [address, visible]);

  return down;
}
