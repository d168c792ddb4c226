// Endless boards are made in a Web Worker, ahead of being asked for. Master boards are fetched, a grade at a time.
import * as z from 'zod/mini';
import { type EndlessName, formatEndlessId, isMasterGrade } from '../../../../../engine/park/endless/name.ts';
import type { Level } from '../../../../../engine/park/level.ts';
import { connectJobs } from '../../../../platform/jobs.ts';
import { entryNote } from '../../../../ui/navigation.ts';
import type { BoardJobs } from './boards.worker.ts';

const BOARDS_KEPT = 8;

const ask = connectJobs<BoardJobs>(
  () => new Worker(new URL('./boards.worker.ts', import.meta.url), { type: 'module' }),
);

/** By id, in order of last use. */
const boards = new Map<string, Promise<Level>>();

export function loadBoard(name: EndlessName): Promise<Level> {
  const id = formatEndlessId(name);
  const board = boards.get(id) ?? (isMasterGrade(name.grade) ? fetchMaster(name) : ask('make', name));
  boards.delete(id);
  boards.set(id, board);
  for (const oldest of [...boards.keys()].slice(0, -BOARDS_KEPT)) boards.delete(oldest);
  // A failure is not kept, so that the board can be asked for again.
  board.catch(() => boards.delete(id));
  return board;
}

async function fetchMaster(name: EndlessName): Promise<Level> {
  const [{ default: file }, { readMasterBoard }] = await Promise.all([
    import(`../../../../../levels/master/${name.grade}.txt?raw`),
    import('../../../../../engine/park/master/file.ts'),
  ]);
  return readMasterBoard(file, name);
}

export function prepareBoards(names: readonly EndlessName[]): void {
  for (const name of names) void loadBoard(name);
}

/** The grade that the player chose in the lobby, noted in the history entry of its board. */
export const pickedGrade = entryNote('pickedGrade', z.int());

export function hrefOf(name: EndlessName): string {
  return `/endless/${formatEndlessId(name)}`;
}
