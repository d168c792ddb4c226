import { Command, InvalidArgumentError } from 'commander';
import { dailyLevel } from '../../engine/park/daily.ts';
import { dateInKorea, FIRST_PARK_DATE, isParkDate, parkNumber } from '../../engine/site/calendar.ts';
import { printLevel } from '../draw-depot.ts';
import { fail, type JsonOption } from '../output.ts';

export const dailyCommand = new Command('daily')
  .description("make a day's park")
  .argument('[date]', 'YYYY-MM-DD (default: today in Korea)', parseDate)
  .option('--json', 'print the level file, solution included')
  .action((given: string | undefined, options: JsonOption) => {
    const date = given ?? dateInKorea(Date.now());
    if (!isParkDate(date))
      return fail(`error: this machine's clock says ${date}, before the first park. Name a date.`);
    printLevel(`Park no. ${parkNumber(date)}, ${date}`, dailyLevel(date), options);
  });

function parseDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new InvalidArgumentError(`It must be a real date, written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}
