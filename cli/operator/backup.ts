// A backup is a folder: one SQL file for each shard, and `backup.json`. No row refers to another shard's in a way that
// must match, so the files need not be from one moment.

import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod/mini';
import { SetupError } from '../errors.ts';
import { readText } from '../read-text.ts';
import { hideTransactionWords } from '../shards/orm.ts';
import { onEveryShard, type Shard } from '../shards/shard.ts';

const MANIFEST = 'backup.json';
const manifestSchema = z.object({
  shards: z.int().check(z.minimum(1)),
  begunAt: z.string(),
  isWhole: z.boolean(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export const fileOf = (folder: string, shard: number): string => join(folder, `shard-${shard}.sql`);

/** A second run keeps the files that the first finished. */
export async function backUp(
  shards: readonly Pick<Shard, 'exportTo'>[],
  folder: string,
  nowMs: number,
): Promise<void> {
  const earlier = existsSync(join(folder, MANIFEST)) ? await readManifest(folder) : undefined;
  if (!earlier) await requireNothingInTheWay(folder);
  if (earlier?.isWhole)
    throw new SetupError(`${folder} already holds a backup, from ${earlier.begunAt}. Name a new folder.`);
  const manifest = {
    shards: shards.length,
    begunAt: earlier?.begunAt ?? new Date(nowMs).toISOString(),
    isWhole: false,
  };
  await mkdir(folder, { recursive: true });
  await writeManifest(folder, manifest);

  await onEveryShard(shards, async (database, shard) => {
    const file = fileOf(folder, shard);
    if (earlier && existsSync(file)) return;
    await database.exportTo(`${file}.exported`);
    await copyDump(`${file}.exported`, `${file}.part`);
    await rename(`${file}.part`, file);
    await rm(`${file}.exported`);
  });
  await writeManifest(folder, { ...manifest, isWhole: true });
}

async function requireNothingInTheWay(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory())
    throw new SetupError(`${folder} is a file. A backup is a folder: name a new one.`);
  const taken = (await readdir(folder)).find((name) => /^shard-\d+\.sql/.test(name));
  if (taken)
    throw new SetupError(`${folder} already holds ${taken}, which would be lost. Name a new folder.`);
}

/** An export opens no transaction, so wherever it has those words they are in quoted text. */
export async function copyDump(from: string, to: string, ending = ''): Promise<void> {
  async function* lines() {
    for await (const line of createInterface({
      input: createReadStream(from),
      crlfDelay: Number.POSITIVE_INFINITY,
    }))
      yield `${hideTransactionWords(line)}\n`;
    yield ending;
  }
  await pipeline(lines, createWriteStream(to));
}

export async function readManifest(folder: string): Promise<Manifest> {
  try {
    return manifestSchema.parse(JSON.parse(readText(join(folder, MANIFEST))));
  } catch (cause) {
    throw new SetupError(`${folder} is not a backup: its ${MANIFEST} is missing or damaged.`, { cause });
  }
}

async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  await writeFile(join(folder, `${MANIFEST}.part`), `${JSON.stringify(manifest, null, 2)}\n`);
  await rename(join(folder, `${MANIFEST}.part`), join(folder, MANIFEST));
}
