// A backup is a folder: one SQL file for each shard, and `backup.json`. No row refers to another shard's in a way that
// must match, so the files need not be from one moment.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { MOST_SHARDS } from '../../../worker/db/shard-names.ts';
import { SetupError } from '../../errors.ts';
import { readText } from '../../read-text.ts';

export const MANIFEST = 'backup.json';

const measuresSchema = z.object({ bytes: z.int(), sha256: z.string(), rows: z.record(z.string(), z.int()) });

/** An earlier release wrote only the first three fields. */
const manifestSchema = z.object({
  shards: z.int().check(z.minimum(1), z.maximum(MOST_SHARDS)),
  begunAt: z.string(),
  isWhole: z.boolean(),
  /** Without `dataDir`, the backup is of a deployment. `mark` is the key of the page that it left in the journal. */
  journal: z.optional(z.object({ dataDir: z.optional(z.string()), mark: z.string() })),
  /** By the shard's number. */
  files: z.optional(z.record(z.string(), measuresSchema)),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Measures = z.infer<typeof measuresSchema>;

export const fileOf = (folder: string, shard: number): string => join(folder, `shard-${shard}.sql`);

export function readManifest(folder: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(readText(join(folder, MANIFEST))));
  } catch (cause) {
    throw new SetupError(`${folder} is not a backup: its ${MANIFEST} is missing or damaged.`, { cause });
  }
}

export function writeManifest(folder: string, manifest: Manifest): void {
  const file = join(folder, MANIFEST);
  writeFileSync(`${file}.part`, `${JSON.stringify(manifest, null, 2)}\n`, { flush: true });
  renameSync(`${file}.part`, file);
}
