import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_PAGE, withOrigin } from '../../worker/pages/static-page.ts';

/** Makes `copy` the built client as it is served from one origin. The build is left as it is, for it may be read-only. */
export async function copySite(built: string, copy: string, origin: string): Promise<void> {
  await rm(copy, { recursive: true, force: true });
  await cp(built, copy, { recursive: true, filter: (path) => path !== join(built, GAME_PAGE) });
  await writeFile(join(copy, GAME_PAGE), withOrigin(await readFile(join(built, GAME_PAGE), 'utf8'), origin));
}
