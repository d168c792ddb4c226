import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { SetupError } from '../errors.ts';
import { claimDataFolder } from '../local/data-folder.ts';
import { endTogetherWithWorkerd } from '../local/lifetime.ts';
import { type JsonOption, print, printJson, warn } from '../output.ts';
import { DEFAULT_DATA_DIR } from '../package/config.ts';
import { parsePort, parseShards } from './arguments.ts';

const USUAL_PORT = 8787;

interface ServeOptions extends JsonOption {
  readonly port?: number;
  readonly data: string;
  readonly shards?: number;
}

export const serveCommand = new Command('serve')
  .description('run the whole game on this machine')
  .option(
    '--port <number>',
    `the port to listen on, 0 for any (default: ${USUAL_PORT}, or any if that is taken)`,
    parsePort,
  )
  .option('--data <folder>', 'where players and scores are kept', DEFAULT_DATA_DIR)
  .option(
    '--shards <number>',
    'how many databases share the players (default: as last time, or 1)',
    parseShards,
  )
  .option('--json', 'print the address and the data folder as JSON')
  .action(serve);

/** Returns once the server is up. It runs until a signal ends the process, or workerd ends. */
async function serve({ port, data, shards, json }: ServeOptions): Promise<void> {
  const dataDir = resolve(data);
  await claimDataFolder(dataDir);
  endTogetherWithWorkerd();
  const { startLocalServer } = await import('../local/server.ts');
  const { url } = await startLocalServer({ port: await choosePort(port), dataDir, shards, onLog: warn });
  if (json) printJson({ url, data: dataDir });
  else print(`Bustle Park is open at ${url}`, `Data is kept in ${dataDir}. Press Ctrl+C to stop.`);
}

/** Checks the port before workerd starts, since workerd reports a port in use as a crash. */
async function choosePort(asked: number | undefined): Promise<number> {
  const port = asked ?? USUAL_PORT;
  if (await isFree(port)) return port;
  if (asked === undefined) return 0;
  throw new SetupError(`Port ${port} is already in use. Choose another with --port, or 0 for any.`);
}

function isFree(port: number): Promise<boolean> {
  return new Promise((answer, reject) => {
    const probe = createServer()
      .on('error', (error: NodeJS.ErrnoException) =>
        error.code === 'EADDRINUSE' ? answer(false) : reject(error),
      )
      .listen(port, '127.0.0.1', () => probe.close(() => answer(true)));
  });
}
