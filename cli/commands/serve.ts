import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { DEFAULT_DATA_DIR, SetupError } from '../local/config.ts';
import { PortTaken, startLocalServer } from '../local/server.ts';

const USUAL_PORT = 8787;
const HIGHEST_PORT = 65_535;

interface ServeOptions {
  readonly port?: number;
  readonly data: string;
  readonly json?: true;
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
  .action(async (options: ServeOptions, command: Command) => {
    try {
      await serve(options);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      command.error(`error: ${error.message}`);
    }
  });

/** Returns once the server is up. It runs until a signal ends the process, on which Miniflare stops workerd. */
async function serve({ port, data, json }: ServeOptions): Promise<void> {
  const settings = { dataDir: resolve(data), onLog: (line: string) => console.error(line) };
  const { url } = await startLocalServer({ ...settings, port: port ?? USUAL_PORT }).catch(
    (error: unknown) => {
      if (port === undefined && error instanceof PortTaken) return startLocalServer({ ...settings, port: 0 });
      throw error;
    },
  );

  if (json) console.log(JSON.stringify({ url, data: settings.dataDir }));
  else
    console.log(`Bustle Park is open at ${url}\nData is kept in ${settings.dataDir}. Press Ctrl+C to stop.`);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}
