import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Finding } from './finding.ts';
import { type JsonNode, readJson } from './read-json.ts';

/** The first step of reading a level of any game: from a file's bytes, or pasted text, to its JSON. */
export function openLevelFile(file: Uint8Array | string, maxBytes: number): Result<JsonNode, Finding[]> {
  const text = decodeFile(file, maxBytes);
  const tree = text.ok ? readJson(text.value) : text;
  return tree.ok ? tree : refuse([tree.error]);
}

/** Every runtime has this, but only the DOM's and Node's types describe it. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** A file of `maxBytes` in UTF-8 can be this large in UTF-16. Nothing larger need be read. */
export function maxSavedBytes(maxBytes: number): number {
  return 2 * maxBytes + 2;
}

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Its size counts as UTF-8. */
export function decodeFile(file: Uint8Array | string, maxBytes: number): Result<string, Finding> {
  const tooLarge = refuse({ code: 'too-large', maxBytes, field: '' });
  if (file.length > maxSavedBytes(maxBytes)) return tooLarge;
  const text = (typeof file === 'string' ? file : legacyHookDecode(file)).replace(/\r\n?/g, '\n');

  const damage = Math.max(text.indexOf('\uFFFD'), text.indexOf('\0'));
  if (damage >= 0)
    return refuse({ code: 'not-text', field: '', line: text.slice(0, damage).split('\n').length });
  if (new TextEncoder().encode(text).length > maxBytes) return tooLarge;
  return text.trim() === '' ? refuse({ code: 'empty-file', field: '' }) : ok(text);
}
