import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STATIC_PAGES } from '../../worker/pages/static-page.ts';
import { HURRIED_FRAMES } from '../browser/harness/browser.ts';
import { startServer, type TestServer } from '../support/server.ts';

export type Site = Awaited<ReturnType<typeof startSite>>;

/**
 * The real Worker and the built client, on a date of the test's choosing, with a server that can go away and return.
 * WebDriver cannot run a script ahead of a page's own, so the page is a copy that loads `watch-errors.js` first.
 * Once the player has asked for less motion, frames are hurried too.
 */
export async function startSite(now: string) {
  const folder = await mkdtemp(join(tmpdir(), 'bustle-site-'));
  const [assets, dataDir] = [join(folder, 'client'), join(folder, 'data')];
  await cp('dist/client', assets, { recursive: true });

  const shiftMs = Date.parse(now) - Date.now();
  const watcher = await readFile(new URL('watch-errors.js', import.meta.url), 'utf8');
  const frames = await readFile(new URL('keep-frames.js', import.meta.url), 'utf8');
  const clock = `{ const now = Date.now; Date.now = () => now() + ${shiftMs}; }`;
  const hurry = `if (localStorage['bustle-park:settings']?.includes('reduced')) ${HURRIED_FRAMES}`;
  await writeFile(join(assets, 'assets/watch-errors.js'), watcher + frames + clock + hurry);
  await writeFile(join(assets, 'assets/throw.js'), 'throw new Error("on purpose");');
  for (const page of ['index.html', ...STATIC_PAGES].map((name) => join(assets, name))) {
    const tag = '<script src="/assets/watch-errors.js"></script>';
    await writeFile(page, (await readFile(page, 'utf8')).replace('<script', `${tag}<script`));
  }

  const start = (port?: number) => startServer({ now: Date.now() + shiftMs, assets, dataDir, port });
  let server: TestServer | undefined = await start();
  const { url } = server;
  async function stop(): Promise<void> {
    await server?.close();
    server = undefined;
  }
  return {
    url,
    stop,
    sql: (statement: string) => server?.sql(statement),
    evict: (binding: string, name: string) => server?.evict(binding, name),
    async resume(): Promise<void> {
      server ??= await start(Number(new URL(url).port));
    },
    async close(): Promise<void> {
      await stop();
      await rm(folder, { recursive: true });
    },
  };
}
