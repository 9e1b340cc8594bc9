import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';

/** Themes put scripts and comments ahead of the charset, well past the 1,024 bytes that the standard allows. */
const HEAD_BYTES = 16_384;

/**
 * A file's text, by its byte order mark, the server's `charset` or its own declaration; failing those, as UTF-8.
 * These two calls are the sniffer's own `decodeBuffer`, whose module needs `node:stream` and so fails in a browser.
 */
export function decodePage(bytes: Uint8Array, charset?: string): string {
  const options = { defaultEncoding: 'utf-8', maxBytes: HEAD_BYTES, transportLayerEncodingLabel: charset };
  return legacyHookDecode(bytes, getEncoding(bytes, options).toLowerCase());
}
