// `npm run screenshots` makes these checks on every screen. Here they run on one screen of each kind.
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findFaults, NOW, resize, SIZES, withScene } from '../screenshots/camera.ts';
import { addPlayers } from '../screenshots/players.ts';
import { SCENES } from '../screenshots/scenes.ts';
import { launchChromium } from './harness/browser.ts';
import { BLANK_MODELS, NO_WEBGL, SHORT_LIVED, SILENCE } from './harness/savings.ts';
import { useService } from './support/service.ts';

const service = useService({ now: NOW });
let browser: Browser;
beforeAll(async () => {
  await addPlayers(service);
  browser = await launchChromium([...SHORT_LIVED, ...NO_WEBGL]);
});
afterAll(() => browser?.close());

const on = (size: keyof typeof SIZES, name: string, look: (page: Page) => Promise<unknown>, more = {}) =>
  withScene(
    browser,
    service.url,
    SCENES[name],
    { ...SIZES[size], initScript: `${SILENCE};${BLANK_MODELS}`, ...more },
    look,
  );

const holds = async (page: Page) => expect(await findFaults(page)).toEqual([]);

/** The policy refuses a style element, but not a sheet made by script. */
function restyle(page: Page, css: string): Promise<void> {
  return page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }, css);
}

test.each(['home-keep', 'result', 'archive', 'settings', 'account-new', 'workshop-queue', 'cat-trapped'])(
  '%s holds at 200% text on a 360 px phone',
  (name) => on('large-text', name, holds),
);

test.each(['home', 'result'])('%s holds at 150% text, in Korean', (name) =>
  on('large-text', name, holds, { textPercent: 150, locale: 'ko-KR' }),
);

test('the way to the next level is in sight without scrolling', () =>
  on('large-text', 'result', async (page) => {
    const { y, height } = await page.getByRole('link', { name: 'Next level' }).boundingBox();
    expect(y + height).toBeLessThan(SIZES['large-text'].viewport.height);
  }));

test('running text really doubles, while the margins around it stay', () =>
  on('large-text', 'not-found', async (page) => {
    const { fontSize, paddingLeft } = await page.locator('.panel').evaluate((panel) => {
      const { fontSize, paddingLeft } = getComputedStyle(panel);
      return { fontSize, paddingLeft };
    });
    expect([fontSize, Math.round(Number.parseFloat(paddingLeft))]).toEqual(['36px', 16]);
  }));

test('the check catches a control that slides under another, or leaves the screen', () =>
  on('large-text', 'home', async (page) => {
    await restyle(page, '.home-ways { position: relative; z-index: 2; margin-top: -160px }');
    expect((await findFaults(page)).join('\n')).toMatch(/^"Today’s park.*" is under "(Play)?Friends/m);
    await restyle(page, '.home-ways { translate: 40px }');
    expect((await findFaults(page)).join()).toMatch(/"(Friends|More)" leaves the screen/);
    await restyle(page, 'main.home { overflow: hidden; padding-top: 400px }');
    expect(await findFaults(page)).toContain('"More" leaves the screen');
  }));

test('the workshop holds at 280 px and beside a notch, and the check catches what would not', () =>
  on('narrow', 'workshop-park', async (page) => {
    await holds(page);
    await resize(page, SCENES['workshop-park'], SIZES['notch-sideways']);
    await holds(page);
    await restyle(
      page,
      '.editor-tabbed .editor-body { padding: 0 } .editor .screen-header h1 { width: 3rem; overflow: hidden }',
    );
    expect(await findFaults(page)).toEqual(
      expect.arrayContaining([
        '"Check" lies in the unsafe area (right)',
        '"Workshop" is cut with no ellipsis',
      ]),
    );
  }));

test.each(['settings', 'archive', 'workshop-queue', 'cat-first-room', 'challenge-result'])(
  'no state of %s is lost under forced colours',
  (name) => on('forced-colors', name, holds),
);

test('the check catches a state that forced colours hide', () =>
  on('forced-colors', 'workshop-queue', async (page) => {
    await restyle(page, '[data-tab][data-marked] { background: linear-gradient(red, blue) }');
    await page.locator('[data-tab="park"]').evaluate((tab) => tab.toggleAttribute('data-marked'));
    expect(await findFaults(page)).toEqual(['.editor-tabs button[data-marked] looks the same on and off']);
  }));

/** What the screen shows just inside the middle of an element's left side. */
async function pixelsOf(page: Page, selector: string): Promise<string> {
  const element = page.locator(selector).first();
  await element.scrollIntoViewIfNeeded();
  const { x, y, height } = await element.boundingBox();
  const clip = { x: Math.round(x + 4), y: Math.round(y + height / 2), width: 1, height: 1 };
  return (await page.screenshot({ clip })).toString('base64');
}

test.each([
  ['used and free bays over the park', 'gate-mid', '.pip-lit', '.pip:not(.pip-lit)'],
  [
    'used and free bays in the ranking',
    'ranking',
    '.peak-meter [data-used]',
    '.peak-meter i:not([data-used])',
  ],
  ['a bar of the chart and its panel', 'ranking', '.spread-bar', '.panel:has(.spread)'],
])('under forced colours, %s differ', (_, name, one, other) =>
  on('forced-colors', name, async (page) =>
    expect(await pixelsOf(page, one)).not.toBe(await pixelsOf(page, other)),
  ),
);
