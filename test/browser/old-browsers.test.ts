import { readFile } from 'node:fs/promises';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../build/supported-browsers.ts';
import { expectAccessible } from './harness/axe.ts';
import { useChromium } from './harness/profiles.ts';
import { useService } from './support/service.ts';

const open = useChromium();
const service = useService();

const without = (feature: string) =>
  `{ const { supports } = CSS; CSS.supports = (...asked) => !asked[0].includes('${feature}') && supports(...asked); }`;

test.each([
  ['Safari 15', '/', without('container-type'), 'ko-KR', '오래되어'],
  ['Chrome 109', '/c/24/95/3/3', 'delete Array.prototype.toSorted', 'en-GB', 'too old'],
  ['Firefox 120', '/level/1', without(':has('), 'fi-FI', 'too old'],
])(
  'what %s lacks gives a message in its language at %s, in place of the game',
  async (_, path, lack, locale, words) => {
    const page = await open({ locale, allowErrors: [/#app/] });
    await page.addInitScript(lack);
    await page.goto(service.url + path);
    expect(await page.locator('[role=alert][lang]').innerText()).toContain(words);
    expect(await page.getByRole('alert').innerText()).toContain(OLDEST_BROWSERS);
    expect(await page.locator('main, .splash').count()).toBe(0);
    await expectAccessible(page);
  },
);

test('the message needs neither the game’s script nor its styles', async () => {
  const page = await open({ allowErrors: [/SyntaxError/] });
  await page.addInitScript('delete window.CSS');
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'a @ b' }),
  );
  await page.route('**/assets/*.css', (route) => route.fulfill({ contentType: 'text/css', body: '' }));
  const response = await page.goto(service.url);
  expect(response.headers()['content-security-policy']).not.toContain('unsafe-inline');
  await page.getByText('too old').waitFor();
});

test('the page’s own scripts are in the syntax of 2009', async () => {
  const scripts = [
    ...(await readFile('dist/client/index.html', 'utf8')).matchAll(/<script>([^<]+)<\/script>/g),
  ];
  expect(scripts).toHaveLength(2);
  for (const script of [
    ...scripts.map(([, inline]) => inline),
    await readFile('dist/client/too-old.js', 'utf8'),
  ])
    expect(transformSync(script, { target: 'es5' }).code).toBe(transformSync(script).code);
});

test('a supported browser sees no such message, and the README names the same versions', async () => {
  const page = await open();
  await page.goto(service.url);
  await page.locator('main [data-primary]').waitFor();
  expect(await page.getByText('too old').isVisible()).toBe(false);
  expect(await readFile('README.md', 'utf8')).toContain(OLDEST_BROWSERS);
});
