import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

export async function centerOf(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger that leaves at speed starts a fling, and Chromium spends the next tap on stopping it. */
const REST_MS = 150;

/** Drags with a finger, which Playwright's own touchscreen cannot. Each end is a point or a locator. */
export async function swipe(page: Page, from, to, end = 'touchEnd'): Promise<void> {
  const [a, b] = await Promise.all([from, to].map((each) => ('x' in each ? each : centerOf(each))));
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [a]);
  for (const share of [0.5, 1, 1]) {
    await touch('touchMove', [{ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }]);
  }
  await sleep(REST_MS);
  await touch(end, []);
  await session.detach();
}

/** Several fingers at once. Each call names the fingers that it is about, by number. */
export async function useFingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    fingers: Record<number, { x: number; y: number }>,
  ) => {
    const touchPoints = Object.entries(fingers).map(([id, at]) => ({ id: Number(id), ...at }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}
