// A copy of the saves as a file, for a player who has no pass to carry them.
import * as z from 'zod/mini';
import { hashText } from '../../../engine/core/hash.ts';
import { ok, type Result, refuse } from '../../../engine/core/result.ts';
import { decodeFile } from '../../../engine/level-files/level-file.ts';
import { gameOfFile } from '../../../engine/level-files/which-game.ts';
import { type SavesCopy, savesCopySchema } from '../../platform/saves-copy.ts';

const KIND = 'bustle-park-progress';
const FORMAT = 1;
/** More than the file of any browser's full local storage. */
export const MOST_FILE_BYTES = 32_000_000;
/** No game's level is larger, so a larger file is not read a second time as one. */
const MOST_LEVEL_BYTES = 256 * 1024;

export type FileFault =
  'too-large' | 'empty' | 'cut-short' | 'damaged' | 'newer' | 'level' | 'account-data' | 'not-ours';

const fileSchema = z.object({ format: z.literal(FORMAT), check: z.string(), saves: savesCopySchema });
const newerSchema = z.object({ format: z.number().check(z.gt(FORMAT)) });
const accountDataSchema = z.object({ players: z.unknown(), fact_pages: z.array(z.unknown()) });

/** A store passes over a text that it cannot read, so without this a damaged file would seem to load. */
const checkOf = (saves: SavesCopy): string => `#${hashText(JSON.stringify(saves).normalize()).toString(16)}`;

/** The text is all ASCII, so that no editor's encoding or normalising can change a draft's name. */
export function writeProgressFile(saves: SavesCopy): string {
  const text = JSON.stringify({ kind: KIND, format: FORMAT, check: checkOf(saves), saves }, null, 1);
  return `${text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

export function readProgressFile(file: Uint8Array): Result<SavesCopy, { readonly code: FileFault }> {
  const no = (code: FileFault) => refuse({ code });
  const decoded = decodeFile(file, MOST_FILE_BYTES);
  if (!decoded.ok) {
    const { code } = decoded.error;
    if (code !== 'not-text') return no(code === 'too-large' ? code : 'empty');
    return no(new TextDecoder().decode(file.subarray(0, 200)).includes(KIND) ? 'damaged' : 'not-ours');
  }
  const text = decoded.value.trim();
  const json = parseJson(text);
  if (!text.includes(KIND)) {
    if (accountDataSchema.safeParse(json).success) return no('account-data');
    return no(gameOfFile(file, MOST_LEVEL_BYTES) ? 'level' : 'not-ours');
  }
  if (json === undefined) return no(text.startsWith('{') && !text.endsWith('}') ? 'cut-short' : 'damaged');
  if (newerSchema.safeParse(json).success) return no('newer');
  const { data } = fileSchema.safeParse(json);
  return data && data.check === checkOf(data.saves)
    ? ok(data.saves.map(([key, text]) => [key, text.normalize()]))
    : no('damaged');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
