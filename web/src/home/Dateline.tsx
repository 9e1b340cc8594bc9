import type { ReactElement } from 'react';
import { offsetsIn } from '../../../src/protocol/zones.ts';
import { useZone, zonedFormat } from '../ui/zone.ts';

const date = zonedFormat({ dateStyle: 'medium' });

export function Dateline(): ReactElement {
  const zone = useZone();
  const now = Date.now();
  const hour = new Date(now + offsetsIn(zone)(now)).getUTCHours();
  return (
    <p className="dateline">
      <span>{hour < 12 ? 'Morning' : 'Evening'} edition</span>
      <span className="dateline-motto">All the news that’s fit to bury</span>
      <span>{date(now, zone)}</span>
    </p>
  );
}
