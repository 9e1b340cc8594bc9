import { THREAD } from '../../protocol/feeds.ts';
import { counted } from '../../protocol/wording.ts';
import type { Archive } from '../format.ts';
import type { Findings } from './findings.ts';

/** A post is marked as edited just when the journal says so, and with the time of its last edit. */
export function checkEdits({ journal, feeds }: Archive, findings: Findings): void {
  const onRecord = new Map<string, string>();
  for (const { command, time } of journal) {
    if (command.type !== 'note' || command.action !== 'edit-post') continue;
    onRecord.set(`${THREAD} ${command.text.match(/#\d+/)?.[0]}`, time);
  }
  for (const { id, posts } of feeds) {
    for (const { number, edited } of posts) {
      if (edited === onRecord.get(`${id} #${number}`)) continue;
      findings.fault(
        `The journal and the post disagree on whether, or when, ${id} #${number} was edited.`,
        `it does not show post #${number} as the host left it`,
      );
    }
  }
  if (onRecord.size === 0) return;
  findings.remarks.push(`The host edited ${counted(onRecord.size, 'announcement')}, whose earlier words are not kept.`);
}
