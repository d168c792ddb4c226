import { expect, test } from 'vitest';
import { useChromium } from './harness/profiles.ts';
import { swipe } from './harness/touch.ts';
import { press, readSave, useService } from './support/service.ts';

const open = useChromium();
const service = useService();

test.each([
  ['/workshop/tuning', 'Width', 'workshop.recipe'],
  ['/arcade/chunkey', 'Friction', 'chunkey.tuning'],
  ['/settings', 'Effects', 'settings'],
])('at %s a finger scrolls past a slider, and sets it by a tap or a slide', async (path, name, key) => {
  const page = await open({ hasTouch: true, viewport: { width: 360, height: 560 } });
  await page.goto(service.url + path);
  if (key === 'chunkey.tuning') await press(page, 'Tuning');
  const slider = page.getByRole('slider', { name, exact: true });
  async function along(share) {
    await slider.hover();
    // Bringing it into view is a scroll too, which must have come to rest.
    await page.waitForTimeout(400);
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + width * share, y: y + height / 2 };
  }
  const state = async () => [await slider.inputValue(), await readSave(page, key)];
  const before = await state();

  const from = await along(0.03);
  await swipe(page, from, { x: from.x + 12, y: from.y - 60 });
  expect((await slider.boundingBox()).y).toBeLessThan(from.y - 40);
  expect(await state()).toEqual(before);

  const end = await along(0.03);
  // A touch that lands while the list still glides only stops it.
  await page.evaluate(() =>
    addEventListener('pointerdown', () => dispatchEvent(new Event('scroll')), { once: true }),
  );
  await page.touchscreen.tap(end.x, end.y);
  await along(0.03);
  expect(await state()).toEqual(before);
  await page.touchscreen.tap(end.x, end.y);
  await expect.poll(() => slider.inputValue()).toBe(await slider.getAttribute('min'));
  expect(await readSave(page, key)).not.toEqual(before[1]);
  await swipe(page, await along(0.1), await along(0.99));
  expect(await slider.inputValue()).toBe(await slider.getAttribute('max'));
});
