import { Command, InvalidArgumentError } from 'commander';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { LAST_NUMBER, TOP_GRADE, twistOf } from '../../engine/park/endless/name.ts';
import { printLevel } from '../draw-depot.ts';
import type { JsonOption } from '../output.ts';

export const endlessCommand = new Command('endless')
  .description('make an endless board')
  .argument('<grade>', `1 to ${TOP_GRADE}`, upTo(TOP_GRADE))
  .argument('<number>', `1 to ${LAST_NUMBER}`, upTo(LAST_NUMBER))
  .option('--json', 'print the level file, solution included')
  .action((grade: number, number: number, options: JsonOption) => {
    const name = { grade, number };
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
