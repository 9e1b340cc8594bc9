import type { ReactElement } from 'react';

export function Dateline(): ReactElement {
  const today = new Date();
  return (
    <p className="dateline">
      <span>{today.getHours() < 12 ? 'Morning' : 'Evening'} edition</span>
      <span className="dateline-motto">All the news that’s fit to bury</span>
      <span>{today.toLocaleDateString(undefined, { dateStyle: 'medium' })}</span>
    </p>
  );
}
