import './markup.css';
import { createElement, Fragment, type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { Link } from 'react-router';
import { type MarkupNode, parseMarkup } from '../../../../src/reader/markup.ts';
import { useGame, usePermalink } from '../context.ts';

const TAGS = { paragraph: 'p', bold: 'strong', italic: 'em', underline: 'u', strike: 's', item: 'li' };

/** A person's BBCode or Markdown. It is drawn from the parsed tree, so nothing in it can become HTML. */
export function Markup({ text }: { text: string }): ReactNode {
  const tree = useMemo(() => parseMarkup(text), [text]);
  return tree.length > 0 && <div className="markup">{drawAll(tree)}</div>;
}

function drawAll(nodes: MarkupNode[]): ReactElement {
  return createElement(Fragment, null, ...nodes.map(draw));
}

function draw(node: MarkupNode): ReactNode {
  switch (node.type) {
    case 'text':
      return node.text.includes('@') ? <Mentions text={node.text} /> : node.text;
    case 'break':
      return <br />;
    case 'rule':
      return <hr />;
    case 'code':
      return <code>{node.text}</code>;
    case 'code-block':
      return <pre>{node.text}</pre>;
    case 'heading':
      return <p className="markup-heading">{drawAll(node.children)}</p>;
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

function Source({ author, post }: { author: string; post?: number }): ReactElement {
  const permalink = usePermalink();
  return (
    <p className="markup-source">
      <bdi>{author}</bdi> wrote
      {post ? (
        <>
          {' '}
          in <Link to={permalink(post)}>#{post}</Link>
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

function Mentions({ text }: { text: string }): ReactElement {
  const { members, you } = useGame().game;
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
