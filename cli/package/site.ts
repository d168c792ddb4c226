import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_PAGE, HOME_PAGE, withOrigin } from '../../worker/pages/static-page.ts';

/** Makes `copy` the built client as it is served from one origin. The build is left as it is, for it may be read-only. */
export async function copySite(built: string, copy: string, origin: string): Promise<void> {
  await rm(copy, { recursive: true, force: true });
  const pages = [GAME_PAGE, HOME_PAGE];
  await cp(built, copy, {
    recursive: true,
    filter: (path) => !pages.some((page) => path === join(built, page)),
  });
  for (const page of pages)
    await writeFile(join(copy, page), withOrigin(await readFile(join(built, page), 'utf8'), origin));
}
