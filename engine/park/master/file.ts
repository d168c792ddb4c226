// A grade's boards are one file, levels/master/GRADE.txt. Line N is board N, as the code of a level link.
import { type EndlessName, formatEndlessId, zoneOfEndless } from '../endless/name.ts';
import type { Level } from '../level.ts';
import { formatLevelLink, parseLevelLink } from '../workshop/link.ts';

/** Where the site holds a copy of the files for the Worker, which therefore starts without them. */
export const MASTER_ASSETS = '/cards/master';

export function masterFileName(grade: number): string {
  return `${grade}.txt`;
}

export function formatMasterLine(name: EndlessName, level: Level): string {
  const [, code] = formatLevelLink({ level, zone: zoneOfEndless(name) }).split('#');
  return `${code}\n`;
}

/** Reads and validates only the one board. */
export function readMasterBoard(file: string, name: EndlessName): Level {
  const id = formatEndlessId(name);
  const read = parseLevelLink(file.split('\n')[name.number - 1] ?? '');
  if (read.ok && read.value.level.id === id) return read.value.level;
  throw new Error(`${masterFileName(name.grade)} does not hold ${id}`);
}
