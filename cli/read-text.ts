import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A file that a person may have saved again, with whatever byte-order mark their editor added. */
export function readText(path: string): string {
  return legacyHookDecode(readFileSync(path));
}
