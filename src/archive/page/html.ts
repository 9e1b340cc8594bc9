/** Markup that is safe as it stands. Only `html` makes it, so any other string is escaped on its way in. */
class Html {
  constructor(
    readonly fixed: readonly string[],
    readonly parts: readonly Part[],
  ) {}
}

export type { Html };

/** A function is called when its turn comes to be written, so that a long page is never in memory all at once. */
export type Part = Html | string | number | false | null | undefined | readonly Part[] | (() => Part);

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export function html(fixed: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(fixed, parts);
}

export function writeHtml(part: Part, write: (source: string) => void): void {
  if (part instanceof Html) {
    part.fixed.forEach((source, place) => {
      write(source);
      writeHtml(part.parts[place], write);
    });
  } else if (Array.isArray(part)) for (const each of part) writeHtml(each, write);
  else if (typeof part === 'function') writeHtml(part(), write);
  else if (part || part === 0) write(String(part).replace(/[&<>"']/g, (character) => ESCAPES[character] ?? ''));
}
