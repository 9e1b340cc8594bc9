import type { MarkupNode } from '../../reader/markup.ts';
import { parsePost } from '../../reader/post.ts';
import { type Html, html, writeHtml } from './html.ts';

const TAGS = { paragraph: 'p', bold: 'strong', italic: 'em', underline: 'u', strike: 's', item: 'li', row: 'tr' };

/** Escaping alone can make a text six times as long. */
const MOST_GROWTH = { times: 7, plus: 10_000 };

/** A person's BBCode or Markdown, drawn from the parsed tree. What that would swell beyond reason is shown as typed. */
export function markup(text: string, threadPosts: number, level: 2 | 3 = 3): Html {
  const drawn = parsePost(text).map((node) => draw(node, threadPosts, level));
  let length = 0;
  writeHtml(drawn, (source) => {
    length += source.length;
  });
  const isSwollen = length > MOST_GROWTH.times * text.length + MOST_GROWTH.plus;
  return isSwollen ? html`<p class="prose">${text}</p>` : html`<div class="markup">${drawn}</div>`;
}

/** A number that the thread did not reach is only text. */
function postLink(post: number, text: string, threadPosts: number): Html {
  return post <= threadPosts ? html`<a href="#thread-${post}">${text}</a>` : html`${text}`;
}

function draw(node: MarkupNode, threadPosts: number, level: number): Html {
  const inside = 'children' in node ? node.children.map((child) => draw(child, threadPosts, level)) : null;
  switch (node.type) {
    case 'text':
      return node.colour ? html`<span class="${node.colour}">${node.text}</span>` : html`${node.text}`;
    case 'tag':
    case 'bar':
      return html`${node.text}`;
    case 'post-link':
      return postLink(node.post, node.text, threadPosts);
    case 'image':
      return html`<span class="image image-${node.id}" role="img" aria-label="Image"></span>${node.text}`;
    case 'table':
      return html`<table tabindex="0">${inside}</table>`;
    case 'cell': {
      const tag = node.head && node.children.length > 0 ? 'th' : 'td';
      return html`<${tag}${node.align && html` class="${node.align}"`}>${inside}</${tag}>`;
    }
    case 'break':
      return html`<br>`;
    case 'rule':
      return html`<hr>`;
    case 'code':
      return html`<code>${node.text}</code>`;
    case 'code-block':
      return html`<pre>${node.text}</pre>`;
    case 'heading':
      return html`<h${level} class="size-${Math.min(node.level, 3)}">${inside}</h${level}>`;
    case 'link':
      return html`<a href="${node.href}" title="${node.href}" rel="noreferrer nofollow ugc">${inside}</a>`;
    case 'list':
      return node.start === undefined ? html`<ul>${inside}</ul>` : html`<ol start="${node.start}">${inside}</ol>`;
    case 'quote': {
      const post = node.post ? html` in ${postLink(node.post, `#${node.post}`, threadPosts)}` : null;
      const source = node.author && html`<p class="typed"><bdi>${node.author}</bdi> wrote${post}:</p>`;
      return html`<blockquote>${source}${inside}</blockquote>`;
    }
    case 'spoiler':
      return html`<details><summary>${node.title || 'Spoiler'}</summary>${inside}</details>`;
    case 'inline-spoiler':
      return html`<span class="spoiler">${inside}</span>`;
    default:
      return html`<${TAGS[node.type]}>${inside}</${TAGS[node.type]}>`;
  }
}
