import type { Document } from 'domhandler';
import { attributeIn, first, remove, wordsOf } from './dom.ts';

const KNOWN_NAMES = /phpBB|XenForo|vBulletin|Discourse|NodeBB|SMF|Simple Machines|MyBB|Invision|ProBoards|Flarum/i;
const KNOWN_MARKS =
  '#phpbb, #XF, #XenForo, #vb-page-body, #data-preloaded, #ajaxify-data, #flarum-loading, .ipsApp, ' +
  'a:is([href*="phpbb.com"], [href*="simplemachines.org"], [href*="mybb.com"], [href*="proboards.com/tos"])';
const SIGN_IN = /\b(?:sign|log) ?(?:in|on)\b|password|members only/i;
const LONGEST_NOTICE = 500;
const LONGEST_GENERATOR = 40;

/** Why a page gave no posts. */
export function whyUnread(page: Document): string {
  if (first(page, '.chatlog')) return "This is DiscordChatExporter's HTML. Export the channel again as JSON.";
  const generator = attributeIn(page, 'content', 'meta[name=generator]')?.trim().slice(0, LONGEST_GENERATOR);
  if (generator && !KNOWN_NAMES.test(generator)) {
    return `This page was made by "${generator}", an unknown kind of forum that Deathpost cannot read.`;
  }
  const isKnown = generator || first(page, KNOWN_MARKS);
  remove(page, 'script, style, head');
  const words = wordsOf(page) ?? '';
  return isKnown || (words.length < LONGEST_NOTICE && SIGN_IN.test(words))
    ? 'The page shows no posts. Open the thread itself, sign in if the forum asks you to, and save it again.'
    : 'The page shows no posts that Deathpost can read. It is from an unknown kind of forum, or is not a thread.';
}
