/** Puts values in the `{slots}` of a template. A value that holds braces stays as it is. */
export function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (slot, key: string) => values[key] ?? slot);
}

/** "Ann", "Ann and Cal", "Ann, Cal and Eve". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "76 hours", "90 minutes", "3 days". */
export function duration(minutes: number): string {
  if (minutes % 1440 === 0 && minutes > 1440) return counted(minutes / 1440, 'day');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

/** One line with no control characters, nor the marks that reverse the text around them. */
export function printable(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

/** The one duty that tells of a role, which a page therefore shows only when asked. */
export const ORDER_OWED = 'Your order';
/** How the reminder of that duty ends, by which a page knows to cover it. */
export const ORDER_REMINDER = 'waits for something from you.';

/** A word without what differs between two people who type it: letter case, width, spaces and dashes. */
export function plain(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.-]/g, '');
}
