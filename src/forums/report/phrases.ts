import { listed } from '../../protocol/wording.ts';
import type { CountedWagon, Doubt, Tally } from '../count/types.ts';
import type { Report } from './report.ts';

export function targetOf({ target }: CountedWagon): string {
  return target ?? 'No lynch';
}

export function rangeOf({ firstPost, lastPost }: Report): string {
  return lastPost === null || lastPost === firstPost ? `post #${firstPost}` : `posts #${firstPost} to #${lastPost}`;
}

/** Deathmatch goes to whoever has the most votes, so talk of a majority would mislead. */
export function heedsMajority({ rules }: Report): boolean {
  return rules !== 'deathmatch';
}

/** How a ballot stands, in a sentence. */
export function standingOf({ wagons, majority, majorityPost }: Tally, report: Report): string {
  const [top] = wagons;
  const needed = heedsMajority(report) ? ` A majority is ${majority}.` : '';
  if (!top) return `No votes yet.${needed}`;
  if (majorityPost !== null) return `${targetOf(top)} reached a majority of ${majority} at #${majorityPost}.`;
  const leaders = wagons.filter(({ total }) => total === top.total).map(targetOf);
  return `${listed(leaders)} ${leaders.length > 1 ? 'are tied at' : 'leads with'} ${top.total}.${needed}`;
}

export function verdictOf({ counted, reason }: Doubt): string {
  return `${counted ? 'Counted' : 'Not counted'}. ${reason}`;
}
