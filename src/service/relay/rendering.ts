import { joined, MARKUPS } from '../../forums/report/markups.ts';
import type { Format } from '../../protocol/api/relay.ts';
import type { PublicNotice, SeatNotice } from '../../protocol/notice.ts';
import {
  countParagraphs,
  letterParagraphs,
  letterParts,
  type Setting as MarkupSetting,
  noticeParagraphs,
} from '../rendering/paragraphs.ts';

export { openingLine } from '../rendering/paragraphs.ts';

export type Rendered = { title: string; text: string };

/** The deadline is in plain words. */
export type Setting = Omit<MarkupSetting, 'markup'> & { format: Format };

function inMarkup({ format, deadline, ...setting }: Setting): MarkupSetting {
  const markup = MARKUPS[format];
  return { ...setting, markup, deadline: deadline && markup.escape(deadline) };
}

/** All that one step announced, as one post. Each notice comes with its own setting. */
export function renderNotices(step: readonly (readonly [PublicNotice, Setting])[], format: Format): Rendered | null {
  const text = joined(
    step.flatMap(([notice, setting]) => noticeParagraphs(notice, inMarkup(setting))),
    MARKUPS[format],
  );
  const titles = step.flatMap(([notice]) => {
    if (notice.type === 'dealt') return 'The deal';
    return notice.type === 'story' ? notice.title : notice.type === 'host-acted' ? notice.text : [];
  });
  return text ? { title: titles[0] ?? 'A new phase', text } : null;
}

export function renderCount(setting: Setting): string | null {
  return joined(countParagraphs(inMarkup(setting)), MARKUPS[setting.format]) || null;
}

export function renderLetter(notices: readonly SeatNotice[], format: Format): Rendered | null {
  const parts = notices.flatMap(letterParts);
  return parts[0]
    ? { title: parts[0].title, text: joined(letterParagraphs(parts, MARKUPS[format]), MARKUPS[format]) }
    : null;
}
