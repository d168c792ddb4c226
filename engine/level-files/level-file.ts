import { ok, type Result, refuse } from '../core/result.ts';
import type { Finding } from './finding.ts';
import { type JsonNode, parseJsonTree } from './json-tree.ts';

/** The first step of reading a level of any game: from a file's bytes, or pasted text, to its JSON. */
export function openLevelFile(file: Uint8Array | string, maxBytes: number): Result<JsonNode, Finding[]> {
  const text = decodeFile(file, maxBytes);
  const tree = text.ok ? parseJsonTree(text.value) : text;
  return tree.ok ? tree : refuse([tree.error]);
}

/** Every runtime has these two, but only the DOM's and Node's types describe them. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** A file of `maxBytes` in UTF-8 can be this large in UTF-16. Nothing larger need be read. */
export function maxSavedBytes(maxBytes: number): number {
  return 2 * maxBytes + 2;
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. Its size counts as UTF-8. */
export function decodeFile(file: Uint8Array | string, maxBytes: number): Result<string, Finding> {
  const tooLarge = refuse({ code: 'too-large', maxBytes, field: '' });
  if (file.length > maxSavedBytes(maxBytes)) return tooLarge;
  const text = (typeof file === 'string' ? file : decodeBytes(file)).replace(/\r\n?/g, '\n');

  const damage = Math.max(text.indexOf('\uFFFD'), text.indexOf('\0'));
  if (damage >= 0)
    return refuse({ code: 'not-text', field: '', line: text.slice(0, damage).split('\n').length });
  if (new TextEncoder().encode(text).length > maxBytes) return tooLarge;
  return text.trim() === '' ? refuse({ code: 'empty-file', field: '' }) : ok(text);
}

/** JSON starts with an ASCII character, so even without a mark, a zero byte gives away UTF-16 and its byte order. */
function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0 || (first === 0xfe && second === 0xff)) return new TextDecoder('utf-16be').decode(bytes);
  if (second === 0 || (first === 0xff && second === 0xfe)) return new TextDecoder('utf-16le').decode(bytes);
  return new TextDecoder('utf-8').decode(bytes);
}
