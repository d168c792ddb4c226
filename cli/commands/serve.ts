import { createServer } from 'node:net';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { DEFAULT_DATA_DIR, SetupError } from '../local/config.ts';
import { startLocalServer } from '../local/server.ts';
import { fail, type JsonOption, print, printJson, warn } from '../output.ts';

const USUAL_PORT = 8787;
const HIGHEST_PORT = 65_535;

interface ServeOptions extends JsonOption {
  readonly port?: number;
  readonly data: string;
}

export const serveCommand = new Command('serve')
  .description('run the whole game on this machine')
  .option(
    '--port <number>',
    `the port to listen on, 0 for any (default: ${USUAL_PORT}, or any if that is taken)`,
    parsePort,
  )
  .option('--data <folder>', 'where players and scores are kept', DEFAULT_DATA_DIR)
  .option('--json', 'print the address and the data folder as JSON')
  .action(async (options: ServeOptions) => {
    try {
      await serve(options);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      fail(`error: ${error.message}`);
    }
  });

/** Returns once the server is up. It runs until a signal ends the process, on which Miniflare stops workerd. */
async function serve({ port, data, json }: ServeOptions): Promise<void> {
  const dataDir = resolve(data);
  const { url } = await startLocalServer({ port: await choosePort(port), dataDir, onLog: warn });
  // Miniflare has hooks for an exit, SIGINT and SIGTERM. A hang-up would leave workerd holding the port.
  process.once('SIGHUP', () => process.exit(128 + constants.signals.SIGHUP));
  if (json) printJson({ url, data: dataDir });
  else print(`Bustle Park is open at ${url}`, `Data is kept in ${dataDir}. Press Ctrl+C to stop.`);
}

/** Tried before workerd starts, because it reports a port that is taken as a crash. */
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

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}
