import { decodeFile } from './decode.ts';
import type { Finding } from './finding.ts';
import { type JsonNode, parseJsonTree } from './json-tree.ts';
import { type Result, refuse } from './result.ts';

/** The first step of reading a level of any game: from a file's bytes, or pasted text, to its JSON. */
export function openLevelFile(file: Uint8Array | string, maxBytes: number): Result<JsonNode, Finding[]> {
  const text = decodeFile(file, maxBytes);
  const tree = text.ok ? parseJsonTree(text.value) : text;
  return tree.ok ? tree : refuse([tree.error]);
}
