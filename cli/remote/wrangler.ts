import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PACKAGE_ROOT, SetupError } from '../package/config.ts';

interface WranglerOptions {
  /** Gives wrangler the terminal, for its progress and its questions. Nothing is then returned. */
  readonly interactive?: boolean;
  readonly env?: Readonly<Record<string, string>>;
}

/** Runs one wrangler command and gives what it printed. Everything that reaches Cloudflare goes through one of these. */
export type Wrangler = (args: readonly string[], options?: WranglerOptions) => Promise<string>;

const BIN = join(
  dirname(createRequire(import.meta.url).resolve('wrangler/package.json')),
  'bin',
  'wrangler.js',
);

/** No telemetry and no check for updates, whose banner would also spoil JSON output. */
const QUIET = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

export const runWrangler: Wrangler = async (args, { interactive, env } = {}) => {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, ...QUIET, ...env },
    // Without a terminal to read, wrangler confirms migrations itself.
    stdio: interactive ? 'inherit' : ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([
    child.stdout ? text(child.stdout) : '',
    once(child, 'close'),
  ]);
  if (status !== 0)
    throw new SetupError(`"wrangler ${args.slice(0, 2).join(' ')}" failed.\n${output}`.trim());
  return output;
};

/** Some commands print progress before their JSON, which starts at the beginning of a line. */
export function parseOutput<Value>(output: string): Value {
  return JSON.parse(output.slice(Math.max(0, output.search(/^(\[\s*[{\]]|\{)/m))));
}
