import { Command, Option } from 'commander';
import { runCommand } from '../operator/terminal/confirm.ts';
import { addConsoleCommands } from '../operator/terminal/figures.ts';
import { addPlayerCommands } from '../operator/terminal/players.ts';
import { addUpkeepCommands } from '../operator/terminal/upkeep.ts';
import { DEFAULT_DATA_DIR } from '../package/config.ts';

const program = new Command('npm run operator --')
  .description("Look after the players and rankings of this machine's game, or of the deployed one.")
  .addOption(new Option('--remote', 'work on the deployed databases').conflicts('data'))
  .option('--data <folder>', 'the data folder of a local server', DEFAULT_DATA_DIR);

addPlayerCommands(program);
addUpkeepCommands(program);
addConsoleCommands(program);
await runCommand(program);
