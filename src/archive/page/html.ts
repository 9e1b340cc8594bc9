/** Markup that is safe as it stands. Only `html` makes it, so any other string is escaped on its way in. */
class Html {
  constructor(readonly source: string) {}
}

export type { Html };

type Part = Html | string | number | false | null | undefined | readonly Part[];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export function html(fixed: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: fixed }, ...parts.map(sourceOf)));
}

function sourceOf(part: Part): string {
  if (part instanceof Html) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  return part === false ? '' : String(part ?? '').replace(/[&<>"']/g, (character) => ESCAPES[character] ?? '');
}
