import assert from 'node:assert/strict';
import type { Row } from './figures.ts';
import { scratchFolder } from './processes.ts';
import { serve } from './site.ts';

const MOST_KB = 200;
const SCRIPT_TAG = /<(?:script[^>]* src|link rel="modulepreload"[^>]* href)="([^"]+)"/g;
const STATIC_IMPORT = /\b(?:from|import) ?["'`](\.\/[\w.-]+\.js)["'`]/g;
const GAME_PAGE = /\bimport\(["'`](\.\/GamePage-[\w-]+\.js)["'`]\)/g;
/** The service worker's list of what it keeps for the front page, which it fetches on any first visit. */
const KEPT_OFFLINE = /"(\/[\w./-]+\.js)"/g;

function linksIn(text: string, pattern: RegExp, base: string): string[] {
  return [...text.matchAll(pattern)].map(([, link = '']) => new URL(link, base).href);
}

/** Every script of a first visit to a game, in the bytes that the server sends to a browser that takes gzip. */
export async function measureScript(): Promise<Row[]> {
  const { url } = await serve(scratchFolder());
  const worker = `${url}/sw.js`;
  const scripts = new Set([...linksIn(await (await fetch(`${url}/games/any`)).text(), SCRIPT_TAG, url), worker]);
  let bytes = 0;
  // A set's loop also visits what is added to it on the way.
  for (const script of scripts) {
    const response = await fetch(script, { headers: { 'accept-encoding': 'gzip' } });
    assert.match(response.headers.get('content-type') ?? '', /javascript/, `${script} is no script.`);
    bytes += Number(response.headers.get('content-length') ?? Number.NaN);
    const text = await response.text();
    for (const pattern of script === worker ? [KEPT_OFFLINE] : [STATIC_IMPORT, GAME_PAGE]) {
      for (const link of linksIn(text, pattern, script)) scripts.add(link);
    }
  }
  assert.match([...scripts].join(), /GamePage-/, "The game page's script was not found.");
  return [
    {
      measure: 'Script for the game page, gzipped',
      result: `${(bytes / 1000).toFixed(1)} KB in ${scripts.size} files`,
      target: { text: `at most ${MOST_KB} KB`, met: bytes <= MOST_KB * 1000 },
    },
  ];
}
