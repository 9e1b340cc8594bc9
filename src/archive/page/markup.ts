import { type MarkupNode, parseMarkup } from '../../reader/markup.ts';
import { type Html, html, writeHtml } from './html.ts';

const TAGS = { paragraph: 'p', bold: 'strong', italic: 'em', underline: 'u', strike: 's', item: 'li' };

/** Escaping alone can make a text six times as long. */
const MOST_GROWTH = { times: 7, plus: 10_000 };

/** A person's BBCode or Markdown, drawn from the parsed tree. What that would swell beyond reason is shown as typed. */
export function markup(text: string): Html {
  const drawn = parseMarkup(text).map(draw);
  let length = 0;
  writeHtml(drawn, (source) => {
    length += source.length;
  });
  const isSwollen = length > MOST_GROWTH.times * text.length + MOST_GROWTH.plus;
  return isSwollen ? html`<p class="prose">${text}</p>` : html`<div class="markup">${drawn}</div>`;
}

function draw(node: MarkupNode): Html {
  const inside = 'children' in node ? node.children.map(draw) : null;
  switch (node.type) {
    case 'text':
      return html`${node.text}`;
    case 'break':
      return html`<br>`;
    case 'rule':
      return html`<hr>`;
    case 'code':
      return html`<code>${node.text}</code>`;
    case 'code-block':
      return html`<pre>${node.text}</pre>`;
    case 'heading':
      return html`<p><strong>${inside}</strong></p>`;
    case 'link':
      return html`<a href="${node.href}" title="${node.href}" rel="noreferrer nofollow ugc">${inside}</a>`;
    case 'list':
      return node.start === undefined ? html`<ul>${inside}</ul>` : html`<ol start="${node.start}">${inside}</ol>`;
    case 'quote': {
      const post = node.post ? html` in <a href="#thread-${node.post}">#${node.post}</a>` : null;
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
