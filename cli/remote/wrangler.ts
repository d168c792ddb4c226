import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { devDependencies } from '../../package.json';
import { SetupError } from '../errors.ts';
import { PACKAGE_ROOT } from '../package/config.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

interface WranglerOptions {
  /** Gives wrangler the terminal, for its progress and its questions. Nothing is then returned. */
  readonly interactive?: boolean;
  readonly env?: Environment;
}

/** Runs one wrangler command and gives what it printed. Logins, uploads, imports and exports are left to it. */
export type Wrangler = (args: readonly string[], options?: WranglerOptions) => Promise<string>;

/** No telemetry and no check for updates, whose banner would also spoil JSON output. */
const QUIET = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Only remote work needs wrangler, which is large, so the owner installs it: beside this package, or in the current folder. */
export function findWrangler(env: Environment): Wrangler {
  const paths = [PACKAGE_ROOT, process.cwd()];
  try {
    const manifest = createRequire(import.meta.url).resolve('wrangler/package.json', { paths });
    const bin = join(dirname(manifest), 'bin', 'wrangler.js');
    return (args, options) => run(bin, args, { ...options, env: { ...env, ...options?.env } });
  } catch (cause) {
    throw new SetupError(
      `Working with Cloudflare needs wrangler. Install it in this folder with "npm install wrangler@${devDependencies.wrangler}".`,
      { cause },
    );
  }
}

async function run(
  bin: string,
  args: readonly string[],
  { interactive, env }: WranglerOptions,
): Promise<string> {
  // Left to itself, wrangler would read the configuration of whatever project the current folder is in.
  const config = args.includes('--config') ? [] : ['--config', join(PACKAGE_ROOT, 'wrangler.toml')];
  const child = spawn(process.execPath, [bin, ...args, ...config], {
    env: { ...env, ...QUIET },
    stdio: interactive ? 'inherit' : ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([
    child.stdout ? text(child.stdout) : '',
    once(child, 'close'),
  ]);
  if (status !== 0)
    throw new SetupError(`"wrangler ${args.slice(0, 2).join(' ')}" failed.\n${output}`.trim());
  return output;
}

/** Some commands print progress before their JSON, which starts at the beginning of a line. */
export function parseOutput<Value>(output: string): Value {
  return JSON.parse(output.slice(Math.max(0, output.search(/^(\[\s*[{\]]|\{)/m))));
}
