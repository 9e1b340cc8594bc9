import type { Document } from 'domhandler';
import { all, attributeIn, first, wholeNumberIn, wordsIn, wordsOf } from './dom.ts';
import type { ShownPage } from './engine.ts';

type PageLink = { page: number; start: number; href: string };

/** phpBB numbers no post and, before 3.1, marks no link as the next: both follow from the row of page links. */
export function pagingOf(page: Document, postsShown: number): Omit<ShownPage, 'posts'> {
  if (postsShown === 0) return {};
  const links = pageLinks(page);
  const current = currentPage(page, links);
  const later = links.find((link) => link.page > 1);
  const perPage = later && later.start / (later.page - 1);
  const start =
    startIn(attributeIn(page, 'href', 'link[rel=canonical]')) ??
    (current > 1 ? (perPage ? perPage * (current - 1) : (totalOf(page) ?? 0) - postsShown) : 0);
  return {
    firstNumber: Number.isInteger(start) && start > 0 ? start + 1 : 1,
    numberedByPlace: true,
    sortedNewestFirst:
      first(page, 'select[name=sd] option[value=d][selected], .pagination a[href*="sd=d"]') !== undefined,
    total: totalOf(page),
    next: links.find((link) => link.page === current + 1)?.href,
  };
}

function startIn(href: string | undefined): number | undefined {
  return wholeNumberIn(/[?&;]start=(\d+)/.exec(href ?? '')?.[1]);
}

function pageLinks(page: Document): PageLink[] {
  return all(page, 'a[href*="start="], .pagination a[href]').flatMap((link) => {
    const href = link.attribs.href ?? '';
    const label = wordsOf(link) ?? '';
    return /^\d+$/.test(label) ? [{ page: Number(label), start: startIn(href) ?? 0, href }] : [];
  });
}

/** "Page 2 of 9" in any language is two bold numbers. Failing that, it is the page that is not a link. */
function currentPage(page: Document, links: readonly PageLink[]): number {
  const marked = all(page, '.pagination .active, .pagination strong, .nav > strong, .nav > b')
    .map((element) => wordsOf(element) ?? '')
    .find((label) => /^\d+$/.test(label));
  if (marked) return Number(marked);
  const linked = new Set(links.map((link) => link.page));
  return linked.has(1) ? Math.max(...linked) + 1 : 1;
}

/** "37 posts". The second page of two links only to the first, so its start follows from this too. */
function totalOf(page: Document): number | undefined {
  const line = wordsIn(page, '.pagination', 'td.nav + td.gensmall') ?? '';
  return wholeNumberIn(/\d+(?= \p{L})(?! (?:of|von|de|sur|di|van|av) \d)/u.exec(line.slice(0, 200))?.[0]);
}
