import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'smol-toml';
import * as z from 'zod/mini';
import { SetupError } from '../errors.ts';
import { readText } from '../read-text.ts';

/** This file and its bundle in dist/cli are both two folders down. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const DEFAULT_DATA_DIR = '.bustle-park';

/** What deploying leaves on this machine. It is under the current folder, since the package's own may be read-only. */
export const WORK_DIR = resolve('.wrangler', 'remote');

const configSchema = z.object({
  name: z.string(),
  main: z.string(),
  compatibility_date: z.string(),
  compatibility_flags: z.array(z.string()),
  triggers: z.object({ crons: z.array(z.string()) }),
  rules: z.array(z.object({ type: z.enum(['ESModule', 'Data', 'Text']), globs: z.array(z.string()) })),
  vars: z.record(z.string(), z.string()),
  assets: z.object({
    directory: z.string(),
    binding: z.string(),
    html_handling: z.literal('none'),
    not_found_handling: z.literal('single-page-application'),
  }),
  d1_databases: z.tuple([
    z.object({ binding: z.string(), database_name: z.string(), migrations_dir: z.string() }),
  ]),
  durable_objects: z.object({ bindings: z.array(z.object({ name: z.string(), class_name: z.string() })) }),
  kv_namespaces: z.tuple([z.object({ binding: z.string() })]),
  ratelimits: z.array(
    z.object({ name: z.string(), simple: z.object({ limit: z.number(), period: z.literal([10, 60]) }) }),
  ),
});

export type WorkerConfig = z.infer<typeof configSchema>;

export function readWorkerConfig(): WorkerConfig {
  return configSchema.parse(parse(readText(join(PACKAGE_ROOT, 'wrangler.toml'))));
}

export function builtPath(path: string): string {
  const absolute = join(PACKAGE_ROOT, path);
  if (!existsSync(absolute)) throw new SetupError(`${path} is missing. Run "npm run build" first.`);
  return absolute;
}
