#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../package.json';
import { checkCommand } from './commands/check.ts';
import { curveCommand } from './commands/curve.ts';
import { dailyCommand } from './commands/daily.ts';
import { deployCommand } from './commands/deploy.ts';
import { doctorCommand } from './commands/doctor.ts';
import { endlessCommand } from './commands/endless.ts';
import { generateCommand } from './commands/generate.ts';
import { operatorCommand } from './commands/operator.ts';
import { replayCommand } from './commands/replay.ts';
import { serveCommand } from './commands/serve.ts';
import { solveCommand } from './commands/solve.ts';
import { reasonOf } from './errors.ts';
import { fail } from './output.ts';

const program = new Command('bustle-park')
  .description(
    'Bustle Park (북적북적 놀이공원): serve, deploy and look after the game, and make, solve and check its levels.',
  )
  .version(version)
  .showHelpAfterError('Add --help to see the usage.');

for (const command of [
  serveCommand,
  deployCommand,
  doctorCommand,
  operatorCommand,
  dailyCommand,
  endlessCommand,
  replayCommand,
  solveCommand,
  checkCommand,
  generateCommand,
  curveCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader that has seen enough, such as `head`, closes the pipe. That is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  fail(`error: ${reasonOf(error)}`);
}
