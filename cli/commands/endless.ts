import { Command, InvalidArgumentError } from 'commander';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import {
  isEndlessName,
  isMasterGrade,
  LAST_NUMBER,
  MASTER_BOARDS,
  TOP_MASTER_GRADE,
  twistOf,
} from '../../engine/park/endless/name.ts';
import { printLevel } from '../draw-depot.ts';
import { masterLevel } from '../games/master.ts';
import { fail, type JsonOption } from '../output.ts';

export const endlessCommand = new Command('endless')
  .description('print an endless or Master board')
  .argument('<grade>', `1 to ${TOP_MASTER_GRADE}`, upTo(TOP_MASTER_GRADE))
  .argument('<number>', `1 to ${LAST_NUMBER}, or to ${MASTER_BOARDS} at a Master grade`, upTo(LAST_NUMBER))
  .option('--json', 'print the level file, solution included')
  .action((grade: number, number: number, options: JsonOption) => {
    const name = { grade, number };
    if (!isEndlessName(name))
      return fail(`error: the Master boards of grade ${grade} are numbered from 1 to ${MASTER_BOARDS}.`);
    if (isMasterGrade(grade))
      return printLevel(`Master grade ${grade}, no. ${number}`, masterLevel(name), options);
    printLevel(`Endless grade ${grade}, no. ${number}: ${twistOf(name)}`, endlessLevel(name), options);
  });

/** Reads a whole number, also as the game shows one: `1,234`. */
function upTo(max: number): (text: string) => number {
  return (text) => {
    const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : 0;
    if (number >= 1 && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${max}.`);
  };
}
