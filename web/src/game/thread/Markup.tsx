import './markup.css';
import { createElement, Fragment, type ReactElement, type ReactNode, use, useMemo, useState } from 'react';
import { COLOURS } from '../../../../src/reader/colours.ts';
import type { MarkupNode } from '../../../../src/reader/markup.ts';
import { parsePost } from '../../../../src/reader/post.ts';
import { GameContext } from '../context.ts';
import { PostImage } from './PostImage.tsx';
import { PostLink } from './PostLink.tsx';

const TAGS = { paragraph: 'p', bold: 'strong', italic: 'em', underline: 'u', strike: 's', item: 'li', row: 'tr' };

/** A person's BBCode or Markdown. It is drawn from the parsed tree, so nothing in it can become HTML. It needs no game. */
export function Markup({ text }: { text: string }): ReactNode {
  const tree = useMemo(() => parsePost(text), [text]);
  return tree.length > 0 && <div className="markup">{drawAll(tree)}</div>;
}

function drawAll(nodes: MarkupNode[]): ReactElement {
  return createElement(Fragment, null, ...nodes.map(draw));
}

function draw(node: MarkupNode): ReactNode {
  switch (node.type) {
    case 'text': {
      const words = node.text.includes('@') ? <Mentions text={node.text} /> : node.text;
      return node.colour ? <span style={{ color: `light-dark(${COLOURS[node.colour].join()})` }}>{words}</span> : words;
    }
    case 'tag':
    case 'bar':
      return node.text;
    case 'post-link':
      return <PostLink post={node.post}>{node.text}</PostLink>;
    case 'image':
      return <PostImage key={node.id} {...node} />;
    case 'table':
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled with the keyboard
        <div className="markup-table" tabIndex={0}>
          <table>
            <tbody>{drawAll(node.children)}</tbody>
          </table>
        </div>
      );
    case 'cell': {
      const tag = node.head && node.children.length > 0 ? 'th' : 'td';
      return createElement(tag, { style: { textAlign: node.align } }, drawAll(node.children));
    }
    case 'break':
      return <br />;
    case 'rule':
      return <hr />;
    case 'code':
      return <code>{node.text}</code>;
    case 'code-block':
      return <pre>{node.text}</pre>;
    case 'heading':
      return <Heading level={node.level}>{drawAll(node.children)}</Heading>;
    case 'link':
      return (
        <a href={node.href} title={node.href} target="_blank" rel="noopener noreferrer nofollow ugc">
          {drawAll(node.children)}
        </a>
      );
    case 'list':
      return createElement(node.start === undefined ? 'ul' : 'ol', { start: node.start }, drawAll(node.children));
    case 'quote':
      return (
        <blockquote>
          {node.author && <Source author={node.author} post={node.post} />}
          {drawAll(node.children)}
        </blockquote>
      );
    case 'spoiler':
      return (
        <details>
          <summary>{node.title ?? 'Spoiler'}</summary>
          {drawAll(node.children)}
        </details>
      );
    case 'inline-spoiler':
      return <InlineSpoiler>{drawAll(node.children)}</InlineSpoiler>;
    default:
      return createElement(TAGS[node.type], null, drawAll(node.children));
  }
}

/** Whatever its size, it ranks just below the heading of the page or the tab. */
function Heading({ level, children }: { level: number; children: ReactNode }): ReactElement {
  return createElement(use(GameContext) ? 'h3' : 'h2', { className: 'markup-heading', 'data-level': level }, children);
}

function Source({ author, post }: { author: string; post?: number }): ReactElement {
  return (
    <p className="markup-source">
      <bdi>{author}</bdi> wrote
      {post ? (
        <>
          {' '}
          in <PostLink post={post}>#{post}</PostLink>
        </>
      ) : null}
      :
    </p>
  );
}

function InlineSpoiler({ children }: { children: ReactNode }): ReactElement {
  const [shown, setShown] = useState(false);
  if (shown) return <span className="markup-spoiled">{children}</span>;
  return (
    <button type="button" className="markup-spoiler" onClick={() => setShown(true)}>
      Show spoiler
    </button>
  );
}

function Mentions({ text }: { text: string }): ReactNode {
  const game = use(GameContext)?.game;
  if (!game) return text;
  const { members, you } = game;
  const names = members
    .map(({ name }) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(@(?:${names.join('|')}))(?![\\p{L}\\p{N}])`, 'iu');
  const isYou = (mention: string): boolean => mention.slice(1).toLowerCase() === you?.name.toLowerCase();
  const parts = text
    .split(pattern)
    .map((part, index) =>
      index % 2 ? createElement(isYou(part) ? 'mark' : 'span', { className: 'mention' }, part) : part,
    );
  return createElement(Fragment, null, ...parts);
}
