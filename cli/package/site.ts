import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { STATIC_PAGES, withOrigin } from '../../worker/pages/static-page.ts';

/** Makes `copy` the built client as it is served from one origin. The build is left as it is, for it may be read-only. */
export async function copySite(built: string, copy: string, origin: string): Promise<void> {
  await rm(copy, { recursive: true, force: true });
  await cp(built, copy, {
    recursive: true,
    filter: (path) => !STATIC_PAGES.some((page) => path === join(built, page)),
  });
  await writePages(built, copy, origin);
}

/** The pages that name their origin. */
export async function writePages(built: string, copy: string, origin: string): Promise<void> {
  for (const page of STATIC_PAGES)
    await writeFile(join(copy, page), withOrigin(await readFile(join(built, page), 'utf8'), origin));
}
