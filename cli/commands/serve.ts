import { resolve } from 'node:path';
import { Command } from 'commander';
import { LOOPBACK } from '../local/addresses.ts';
import { claimDataFolder } from '../local/data-folder.ts';
import { endTogetherWithWorkerd } from '../local/lifetime.ts';
import { type JsonOption, print, printJson, warn } from '../output.ts';
import { DEFAULT_DATA_DIR } from '../package/config.ts';
import { parseHost, parseOrigin, parsePort, parseShards } from './arguments.ts';

const USUAL_PORT = 8787;

interface ServeOptions extends JsonOption {
  readonly host: string;
  readonly publicUrl?: string;
  readonly port?: number;
  readonly data: string;
  readonly shards?: number;
}

export const serveCommand = new Command('serve')
  .description('run the whole game on this machine')
  .option(
    '--host <address>',
    'the address to listen on: 0.0.0.0 lets in phones on the same network',
    parseHost,
    LOOPBACK,
  )
  .option('--public-url <url>', 'the address that players use, when a reverse proxy is in front', parseOrigin)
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
async function serve({ data, json, ...settings }: ServeOptions): Promise<void> {
  const dataDir = resolve(data);
  await claimDataFolder(dataDir);
  endTogetherWithWorkerd();
  const { hostGame } = await import('../local/hosting.ts');
  const origins = await hostGame({ ...settings, usualPort: USUAL_PORT, dataDir, onLog: warn });
  const { host, publicUrl } = settings;
  const [url, ...others] = origins;
  if (json) return printJson({ url, publicUrl, data: dataDir });

  print(`Bustle Park is open at ${publicUrl ?? url}`);
  if (publicUrl) print(`Its proxy reaches it at ${url}`);
  else if (host !== LOOPBACK) await printForPhones(url, others);
  print(`Data is kept in ${dataDir}. Press Ctrl+C to stop.`);
}

async function printForPhones(url: string, others: readonly string[]): Promise<void> {
  const { renderUnicodeCompact } = await import('uqr');
  // The blocks are the code's light parts. Colours of its own keep them light on a terminal of any theme.
  const paint = (row: string) => (process.stdout.isTTY ? `\x1b[97;40m${row}\x1b[0m` : row);
  print('On a phone in the same network, open that address or scan this:');
  print(...renderUnicodeCompact(url, { border: 2 }).split('\n').map(paint));
  if (others.length > 0) print(`If it does not open, try ${others.join(' or ')}`);
}
