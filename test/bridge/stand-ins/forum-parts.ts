import MarkdownIt from 'markdown-it';
import type { Community, Topic } from './community.ts';
import type { Answer, Asked } from './wire.ts';

/** Keyed by method and path, where `:name` stands for one part of the path. */
export type Routes = Record<string, (asked: Asked, ...parts: string[]) => Answer>;

/** A request that no route takes is one that the platform does not have. */
export function route(routes: Routes, asked: Asked, breaches: string[]): Answer {
  const request = `${asked.method} ${asked.url.pathname}`;
  for (const [pattern, handle] of Object.entries(routes)) {
    const parts = new RegExp(`^${pattern.replaceAll('.', '\\.').replace(/:\w+/g, '([^/.]+)')}$`).exec(request);
    if (parts) return handle(asked, ...parts.slice(1).map(decodeURIComponent));
  }
  breaches.push(`There is no ${request}`);
  return { status: 404 };
}

export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

const markdown = new MarkdownIt({ linkify: true, breaks: true });

export function htmlOfMarkdown(text: string): string {
  return markdown.render(text);
}

export function htmlOfBbcode(text: string): string {
  return escaped(text)
    .replace(/\[b\](.*?)\[\/b\]/gis, '<strong class="text-strong">$1</strong>')
    .replace(/\[i\](.*?)\[\/i\]/gis, '<em class="text-italics">$1</em>')
    .replace(/\[url=(.*?)\](.*?)\[\/url\]/gis, '<a href="$1" class="postlink">$2</a>')
    .replace(/\[quote(?:=(.*?))?\](.*?)\[\/quote\]/gis, '<blockquote><div><cite>$1 wrote:</cite>$2</div></blockquote>')
    .replaceAll('\n', '<br>\n');
}

/** A public thread, even a deleted one. */
export function threadIn(community: Community, id: string | null): Topic | undefined {
  return community.topics.find((topic) => topic.id === id && !topic.members);
}

export function conversationIn(community: Community, id: string | number | null): Topic | undefined {
  const topic = community.topic(id ?? '');
  return topic?.members?.includes(community.bot) ? topic : undefined;
}

/** The bot's conversations, the latest first. */
export function conversationsIn(community: Community): Topic[] {
  const latest = (topic: Topic) => Number(topic.posts.at(-1)?.id ?? topic.id);
  return community.topics
    .filter((topic) => !topic.deleted && topic.members?.includes(community.bot))
    .sort((a, b) => latest(b) - latest(a));
}

export function seconds(time: number): number {
  return Math.floor(time / 1000);
}
