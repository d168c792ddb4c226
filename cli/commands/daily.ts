import { Command, InvalidArgumentError } from 'commander';
import { dateInKorea, FIRST_PARK_DATE, isParkDate, parkNumber } from '../../engine/park/calendar.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { formatLevel } from '../../engine/park/level-format.ts';
import { DEPOT_LEGEND, drawDepot } from '../draw-depot.ts';
import { fail, type JsonOption, labelled, print } from '../output.ts';

export const dailyCommand = new Command('daily')
  .description("make a day's park")
  .argument('[date]', 'YYYY-MM-DD (default: today in Korea)', parseDate)
  .option('--json', 'print the level file, solution included')
  .action((given: string | undefined, options: JsonOption) => {
    const date = given ?? dateInKorea(Date.now());
    if (!isParkDate(date))
      return fail(`error: this machine's clock says ${date}, before the first park. Name a date.`);
    const level = dailyLevel(date);
    if (options.json) return print(formatLevel(level).trimEnd());
    const { queue, plaza, bays, minBays, target } = level;
    print(`Park no. ${parkNumber(date)}, ${date}`, '', ...drawDepot(level), '', DEPOT_LEGEND, '');
    print(...labelled({ queue, plaza, bays, minBays, target }));
  });

function parseDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new InvalidArgumentError(`It must be a real date, written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}
