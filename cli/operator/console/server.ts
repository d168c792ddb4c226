// The operator's console: pages made on the operator's own machine, with no scripts, for their browser alone.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { html } from 'hono/html';
import { secureHeaders } from 'hono/secure-headers';
import { reasonOf, SetupError } from '../../errors.ts';

/** Markup from Hono's `html` tag, which escapes all that is put into it. */
export type Markup = ReturnType<typeof html>;

export interface ConsolePage {
  /** One word. Every page is in one folder, so a link or a form names another by this alone. */
  readonly path: string;
  readonly title: string;
  show(query: URLSearchParams): Promise<Markup>;
  /** Answers a form that is posted to the page. */
  act?(form: FormData): Promise<Markup>;
}

const LOOPBACK = '127.0.0.1';

/** `subject` says which game the pages are about. The address that is returned holds a secret, new at each start. */
export async function serveConsole(pages: readonly ConsolePage[], subject: string, port = 0) {
  const folder = `/${randomBytes(16).toString('hex')}`;
  const style = await readFile(new URL('console.css', import.meta.url), 'utf8');
  const frame = (current: ConsolePage, body: Markup): Markup => html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${current.title} · Bustle Park console</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="console.css" />
      <header>
        <h1>Bustle Park <small>${subject}</small></h1>
        <nav>
          ${pages.map((page) => html`<a href="${page.path}" aria-current="${page === current ? 'page' : 'false'}">${page.title}</a>`)}
        </nav>
      </header>
      <main>${body}</main>
    </html>`;

  const app = new Hono()
    .use(HEADERS, refuseOtherSites)
    .get(`${folder}/`, (c) => c.redirect(`${folder}/${pages[0]?.path}`))
    .get(`${folder}/console.css`, (c) => c.body(style, 200, { 'Content-Type': 'text/css' }))
    .on(['GET', 'POST'], `${folder}/:page`, async (c) => {
      const page = pages.find(({ path }) => path === c.req.param('page'));
      const isPost = c.req.method === 'POST';
      if (!page || (isPost && !page.act)) return c.notFound();
      try {
        const body =
          isPost && page.act ? page.act(await c.req.formData()) : page.show(new URL(c.req.url).searchParams);
        return c.html(frame(page, await body));
      } catch (error) {
        return c.html(frame(page, html`<p role="alert">${reasonOf(error)}</p>`), 400);
      }
    })
    .notFound((c) => c.text('Open the address that the console printed when it started.', 404));

  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port, overrideGlobalObjects: false });
  await once(server, 'listening').catch((cause: unknown) => {
    throw new SetupError(`Port ${port} cannot be used. Name another with --port.`, { cause });
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${folder}/`,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

const HEADERS = secureHeaders({
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    styleSrc: ["'self'"],
    imgSrc: ['data:'],
    formAction: ["'self'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** Another site cannot know the secret. Even if it did, its requests name it, or a host that it has pointed here. */
const refuseOtherSites: MiddlewareHandler = async (c, next) => {
  const { hostname, origin } = new URL(c.req.url);
  const isOwn =
    hostname === LOOPBACK &&
    (c.req.header('Origin') ?? origin) === origin &&
    ['same-origin', 'none'].includes(c.req.header('Sec-Fetch-Site') ?? 'none');
  if (!isOwn) return c.text('The console answers only its own pages.', 403);
  c.header('Cache-Control', 'no-store');
  return next();
};
