import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type EndlessName, MASTER_BOARDS } from '../../engine/park/endless/name.ts';
import type { Level } from '../../engine/park/level.ts';
import { formatMasterLine, masterFileName, readMasterBoard } from '../../engine/park/master/file.ts';
import { DEMANDS } from '../../engine/park/master/grades.ts';
import { searchMasterBoards } from '../../engine/park/master/search.ts';
import { PACKAGE_ROOT } from '../package/config.ts';
import type { LevelMaker } from './game.ts';

export const masterMaker: LevelMaker = {
  levelCount: DEMANDS.length * MASTER_BOARDS,
  *generate() {
    for (const { level, tally, ...name } of searchMasterBoards(MASTER_BOARDS))
      yield { name: masterFileName(name.grade), text: formatMasterLine(name, level), tally };
  },
};

export function masterLevel(name: EndlessName): Level {
  const path = join(PACKAGE_ROOT, 'levels', 'master', masterFileName(name.grade));
  return readMasterBoard(readFileSync(path, 'utf8'), name);
}
