// Turns a place in the built client into a place in its source.
import { existsSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { builtPath, PACKAGE_ROOT, WORK_DIR } from './config.ts';

const BUILT_MAPS = 'dist/client-maps';
/** A map is named by its script's hash, so those of all releases can share a folder. */
const KEPT_MAPS = 'source-maps';

/** Call on deploying. The next build replaces its maps, and players go on running this release. */
export async function keepSourceMaps(workDir: string): Promise<void> {
  await cp(builtPath(BUILT_MAPS), join(workDir, KEPT_MAPS), { recursive: true });
}

/** The function that it gives leaves a frame as it is if its map is not on this machine. */
export function createFrameMapper(workDir = WORK_DIR) {
  const folders = [join(PACKAGE_ROOT, BUILT_MAPS), join(workDir, KEPT_MAPS)];
  const maps = new Map<string, SourceMap | undefined>();

  function mapOf(script: string): SourceMap | undefined {
    if (!maps.has(script)) {
      const path = folders.map((folder) => join(folder, `${script}.map`)).find(existsSync);
      maps.set(script, path ? new SourceMap(JSON.parse(readFileSync(path, 'utf8'))) : undefined);
    }
    return maps.get(script);
  }

  return (frame: string): string => {
    const [, script, line, column] = /^([\w.-]+):(\d+):(\d+)$/.exec(frame) ?? [];
    const entry = script && mapOf(script)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !('originalSource' in entry) || !entry.originalSource) return frame;
    const source = entry.originalSource.replace(/^(\.\.\/)+/, '');
    return `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  };
}
