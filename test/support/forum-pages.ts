/** Small invented pages in each forum engine's own markup. */
export type Post = { number: number; author: string; html: string };

export const SITE = 'https://forum.example';

export function htmlPage(body: string, head = ''): string {
  return `<!DOCTYPE html><html><head><title>Murder at Sea</title>${head}</head><body>${body}</body></html>`;
}

export function xenForoPage(posts: readonly Post[], next?: string): string {
  const articles = posts.map(
    ({ number, author, html }) => `
      <article class="message js-post" data-author="${author}" data-content="post-${900 + number}">
        <header class="message-attribution">
          <time datetime="2024-03-25T10:00:00+0100">Monday</time>
          <a href="/threads/sea.1/post-${900 + number}">#${number}</a>
        </header>
        <article class="message-body"><div class="bbWrapper">${html}</div></article>
        <aside class="message-signature"><div class="bbWrapper"><b>Vote: Signature</b></div></aside>
      </article>`,
  );
  const head = `<link rel="canonical" href="${SITE}/threads/sea.1/">${next ? `<link rel="next" href="${next}">` : ''}`;
  return htmlPage(articles.join(''), head);
}

/** Ann and Cal vote for Marlowe. Whom Marlowe means by "Mar" is in doubt. */
export const DAY: readonly Post[] = [
  { number: 1, author: 'Mittens', html: 'Day breaks. Vote like this: <b>Vote: Ann</b>' },
  { number: 2, author: 'Ann', html: '<b>Vote: Marlowe</b>' },
  { number: 3, author: 'Cal', html: '<b>vote marlowe</b>' },
  { number: 4, author: 'Marigold', html: '<b>Vote: Cal</b>' },
  { number: 5, author: 'Marlowe', html: '<b>Vote: Mar</b>' },
];
