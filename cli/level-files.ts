import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ok, type Result, refuse } from '../engine/core/result.ts';
import { describeFileProblem } from '../engine/level-files/describe.ts';
import type { Place } from '../engine/level-files/finding.ts';
import { maxSavedBytes, openLevelFile } from '../engine/level-files/level-file.ts';
import type { JsonNode } from '../engine/level-files/read-json.ts';
import { LIMITS } from '../engine/park/level.ts';

/** A finding of any game with its English wording. Its parameters come along, for `--json`. */
export interface Report extends Place {
  readonly code: string;
  readonly message: string;
}

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder; name the files in it',
  EACCES: 'there is no permission to read it',
};

/** Opens a level file of any game. It reads one byte more than a level may have, however much the file holds. */
export async function loadLevelFile(path: string): Promise<Result<JsonNode, Report[]>> {
  const bytes = await readStart(path, maxSavedBytes(LIMITS.fileBytes) + 1);
  if (!bytes.ok) return refuse([{ code: 'unreadable', field: '', message: bytes.error }]);
  const tree = openLevelFile(bytes.value, LIMITS.fileBytes);
  return tree.ok
    ? tree
    : refuse(tree.error.map((finding) => ({ ...finding, message: describeFileProblem(finding) })));
}

async function readStart(path: string, maxBytes: number): Promise<Result<Uint8Array, string>> {
  try {
    return ok(await buffer(createReadStream(path, { end: maxBytes - 1 })));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refuse(READ_FAILURES[code] ?? message);
  }
}

/** `file:line: field: cause`, which editors and terminals turn into a link. */
export function formatReport(path: string, { line, field, message, cell }: Report): string {
  const where = [line === undefined ? path : `${path}:${line}`, field].filter((part) => part !== '');
  return `${[...where, message].join(': ')}${cell ? ` (cell [${cell.join(', ')}])` : ''}`;
}
