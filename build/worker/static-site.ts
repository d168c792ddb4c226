/** The files that let the platform serve the game without running the Worker, whose requests have a daily quota. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SECTIONS } from '../../engine/site/address.ts';
import { gamePreview, madePreview, withPreview } from '../../worker/pages/preview.ts';
import { pageHeaders } from '../../worker/pages/security.ts';
import { GAME_PAGE, HOME_PAGE, MADE_PAGES } from '../../worker/pages/static-page.ts';
import { FAVICON } from '../offline/app-files.ts';

/** How a link to home begins when a message has stuck something to it. All that is not ASCII begins with `%`. */
const STUCK_TO_HOME = ['%', '..', '.)', ...",;!)]'~"];

export async function writeStaticSite(directory: string): Promise<void> {
  const page = await readFile(join(directory, 'index.html'), 'utf8');
  await writeFile(join(directory, GAME_PAGE), withPreview(page, gamePreview('')));
  await writeFile(join(directory, HOME_PAGE), withPreview(page, { ...gamePreview(''), url: '/' }));
  for (const made of MADE_PAGES)
    await writeFile(join(directory, made.file), withPreview(page, madePreview(made)));
  // Chat apps obey it too, so it leaves challenges and invitations open.
  await writeFile(join(directory, 'robots.txt'), 'User-agent: *\nDisallow: /api/\n');
  await writeFile(
    join(directory, 'favicon.ico'),
    asIco(await readFile(join(directory, FAVICON.path)), FAVICON.size),
  );
  await writeFile(join(directory, '_redirects'), rewrites());
  await writeFile(join(directory, '_headers'), await headers(page));
}

/** Status 200 serves the page in place, with no redirect. Without these, a chat app's look at such an address would run the Worker. */
function rewrites(): string {
  const home = ['/', ...STUCK_TO_HOME.map((start) => `/${start}*`)].map(
    (path) => `${path} ${HOME_PAGE} 200\n`,
  );
  // A room's link has a preview of its own, which the Worker writes.
  const paths = SECTIONS.map((section) => (section === 'race' ? '/race' : `/${section}*`));
  const made = MADE_PAGES.map(({ path, file }) => `${path} ${file} 200\n`);
  return [...made, ...home, ...paths.map((path) => `${path} ${GAME_PAGE} 200\n`)].join('');
}

/** An icon file may hold a PNG as it is, after a list of its pictures. */
function asIco(png: Buffer, side: number): Buffer {
  const list = Buffer.from([0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0, ...Array(8).fill(0)]);
  list.writeUInt32LE(png.length, 14);
  list.writeUInt32LE(list.length, 18);
  return Buffer.concat([list, png]);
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
