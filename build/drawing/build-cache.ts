import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Files that are slow to make, kept between builds under the hash of everything they are made from. */
export class BuildCache {
  readonly #directory: string;
  readonly #used = new Set<string>();

  constructor(directory: string) {
    this.#directory = directory;
  }

  async get(inputs: readonly (string | Uint8Array)[], make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const name = digestOf(inputs);
    const path = join(this.#directory, name);
    this.#used.add(name);
    const kept = await readFile(path).catch(() => undefined);
    if (kept) return kept;

    const made = await make();
    await mkdir(this.#directory, { recursive: true });
    // Renamed into place, so that an interrupted build never leaves half a file under a good name.
    await writeFile(`${path}.part`, made);
    await rename(`${path}.part`, path);
    return made;
  }

  async removeUnused(): Promise<void> {
    const unused = (await readdir(this.#directory)).filter((name) => !this.#used.has(name));
    await Promise.all(unused.map((name) => rm(join(this.#directory, name))));
  }
}

export function digestOf(inputs: readonly (string | Uint8Array)[]): string {
  return inputs.reduce((hash, input) => hash.update(input).update('\0'), createHash('sha256')).digest('hex');
}

/** All the code and levels that a file draws on, without comments. */
export async function sourceOf(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join();
}
