/** The files that let the platform serve the game without running the Worker, whose requests have a daily quota. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SECTIONS } from '../../engine/site/address.ts';
import { gamePreview, withPreview } from '../../worker/pages/preview.ts';
import { pageHeaders } from '../../worker/pages/security.ts';
import { GAME_PAGE } from '../../worker/pages/static-page.ts';

/** How a link to home begins when a message has stuck something to it. All that is not ASCII begins with `%`. */
const STUCK_TO_HOME = ['%', '..', '.)', ...",;!)]'~"];

export async function writeStaticSite(directory: string): Promise<void> {
  const page = await readFile(join(directory, 'index.html'), 'utf8');
  await writeFile(join(directory, GAME_PAGE), withPreview(page, gamePreview('')));
  await writeFile(join(directory, '_redirects'), rewrites());
  await writeFile(join(directory, '_headers'), await headers(page));
}

/**
 * Status 200 serves the page in place, with no redirect. The platform's mode for single-page apps would be shorter,
 * but it also answers a missing script with the page, under the header that keeps scripts for a year.
 */
function rewrites(): string {
  const paths = ['/', ...[...SECTIONS, ...STUCK_TO_HOME].map((start) => `/${start}*`)];
  return paths.map((path) => `${path} ${GAME_PAGE} 200\n`).join('');
}

async function headers(page: string): Promise<string> {
  const rules = {
    '/*': await pageHeaders(page),
    '/assets/*': { 'Cache-Control': 'public, max-age=31536000, immutable' },
    '/sw.js': { 'Cache-Control': 'no-cache' },
  };
  const lines = Object.entries(rules).flatMap(([path, headers]) => [
    path,
    ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
  ]);
  return `${lines.join('\n')}\n`;
}
