import type { Document, Element } from 'domhandler';
import {
  all,
  attributeIn,
  authorIn,
  first,
  ordinalIn,
  remove,
  retag,
  takeBody,
  wholeNumberIn,
  wordsIn,
} from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { type Framed, framesOf } from './frames.ts';

const PAGE_LINKS = ':is(a.navPages, a.nav_page)';

/** Simple Machines Forum 1.1 to 2.1. Posts have the number of their "Reply #5", so the opening one is 0. */
export const smf: ForumEngine = {
  source: 'SMF',
  read: (page) => ({
    posts: framesOf(bodiesOf(page), '.post_wrapper', '.poster').flatMap(readPost),
    firstNumber: 0,
    next: attributeIn(page, 'href', `:is(strong, b, .current_page) + ${PAGE_LINKS}`),
  }),
};

function bodiesOf(page: Document): Element[] {
  const bodies = all(page, '.inner[id^=msg_], [data-msgid]');
  return bodies.length > 0 || !first(page, '[id^=subject_] a[href*=msg]') ? bodies : all(page, 'div.post');
}

function readPost({ body, frame }: Framed): ShownPost[] {
  retag(body, '.quoteheader, .topslice_quote, .quote', 'blockquote');
  retag(body, '.codeheader, .bbc_code, .code', 'pre');
  const html = takeBody(body);
  const id = /\d+$/.exec(body.attribs.id ?? attributeIn(frame, 'id', '[id^=subject_]') ?? '')?.[0];
  if (!id) return [];
  const edited = wordsIn(frame, '[id^=modified_]', '.modified') !== undefined;
  remove(frame, '.signature, [id^=modified_], .modified');
  const line = wordsIn(frame, '.postinfo a.smalltext', '.keyinfo .smalltext', '[id^=subject_] + .smalltext') ?? '';
  const label = attributeIn(frame, 'title', '.postinfo a.smalltext') ?? line;
  return [
    {
      html,
      id,
      author: authorIn(frame, '.poster h4 a[href*=profile]', '.poster h4', 'b > a[href*="action=profile"]'),
      number: ordinalIn(frame) ?? wholeNumberIn(/^[^#:]{0,20}#(\d+)/.exec(label)?.[1]),
      link: attributeIn(frame, 'href', `a[href$="#msg${id}"]`),
      time: line.replace(/^«[^:]{0,40}:|»$/g, ''),
      edited,
      removed: /approvebg/.test(`${frame.attribs.class} ${(frame.parent as Element | null)?.attribs?.class}`),
    },
  ];
}
