import { get } from 'node:http';
import { html } from 'hono/html';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveConsole } from '../../../cli/operator/console/server.ts';

const posted: unknown[] = [];
let served: Awaited<ReturnType<typeof serveConsole>>;

beforeAll(async () => {
  const page = {
    path: 'names',
    title: 'Names',
    show: async (query) => html`<p>${query.get('name')}</p>`,
    act: async (form) => html`<p>${posted.push(form.get('name'))}</p>`,
  };
  served = await serveConsole([page], 'a test');
});
afterAll(() => served.close());

const post = (headers) =>
  fetch(`${served.url}names`, { method: 'POST', headers, body: new URLSearchParams({ name: 'Mina' }) });

test('it opens on the first page, where text stays text and no script may run', async () => {
  expect((await fetch(served.url)).url).toBe(`${served.url}names`);
  const response = await fetch(`${served.url}names?name=<img src=x>`);
  expect(await response.text()).toContain('<p>&lt;img src=x&gt;</p>');
  expect(response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'(?!.*script-src)/);
});

test('it answers only with the secret, under its own host, and to its own pages', async () => {
  const { origin } = new URL(served.url);
  expect((await fetch(`${origin}/names`)).status).toBe(404);
  const underAnotherName = await new Promise((resolve) =>
    get(`${served.url}names`, { headers: { Host: 'example.test' } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
  expect(underAnotherName).toBe(403);
  for (const headers of [
    { Origin: 'http://example.test' },
    { Origin: 'null' },
    { 'Sec-Fetch-Site': 'same-site' },
  ]) {
    expect((await post(headers)).status).toBe(403);
  }
  expect(posted).toEqual([]);
  expect((await post({ Origin: origin, 'Sec-Fetch-Site': 'same-origin' })).status).toBe(200);
  expect(posted).toEqual(['Mina']);
});
