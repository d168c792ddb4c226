import { Hono } from 'hono';
import { pageHeaders } from '../pages/security.ts';
import type { AppEnv } from '../scope.ts';

export function pageRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>().get('*', async (c) => {
    if (/^\/assets\/|\.\w+$/.test(c.req.path)) return c.text('Not found', 404);
    const html = await (await c.env.env.ASSETS.fetch(new URL('/index.html', c.req.url))).text();
    return c.html(html, 200, { ...(await pageHeaders(html)), 'Cache-Control': 'no-cache' });
  });
}
