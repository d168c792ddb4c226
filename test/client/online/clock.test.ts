import { effect } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import { DAY_MS, noonOf, TODAY, useServer } from '../../worker/support.ts';
import { heldAnswer, openDevice } from './device.ts';

const server = useServer();
const HOUR_MS = DAY_MS / 24;
const TOMORROW = addDays(TODAY, 1);

async function correctedDevice(options: Parameters<typeof openDevice>[1]) {
  const device = await openDevice(server, options);
  const tab = await device.openTab();
  await tab.checkSignIn();
  return { device, tab };
}

test.each([DAY_MS, -DAY_MS])(
  'a clock that is off by %i ms follows the server, on the next visit too',
  async (clockAheadMs) => {
    const { device, tab } = await correctedDevice({ clockAheadMs });
    expect([tab.nowMs(), tab.isClockConfirmed.value]).toEqual([noonOf(TODAY), true]);
    const next = await device.openTab();
    expect([next.today(), next.isClockConfirmed.value]).toEqual([TODAY, false]);
  },
);

test('a clock that is nearly right is left alone', async () => {
  const { tab } = await correctedDevice({ clockAheadMs: 1500 });
  expect(tab.nowMs()).toBe(Date.now());
});

test('a correction ends when the clock is set right, and does not come back', async () => {
  const { device, tab } = await correctedDevice({ clockAheadMs: HOUR_MS });
  vi.setSystemTime(noonOf(TODAY));
  expect(tab.nowMs()).toBe(noonOf(TODAY));
  await tab.recheckSignIn();
  await device.pass(2 * HOUR_MS);
  expect(tab.nowMs()).toBe(noonOf(TODAY) + 2 * HOUR_MS);
});

test('an answer from before midnight that arrives after it does not bring yesterday back', async () => {
  const { device, tab } = await correctedDevice({ nowMs: closesAtMs(TODAY) - 1000 });
  const held = heldAnswer();
  device.faults = { visit: held.fault };
  const asking = tab.recheckSignIn();
  await held.arrived;
  vi.advanceTimersByTime(8000);
  held.release();
  await asking;
  expect(tab.today()).toBe(TOMORROW);
});

test('what shows the date follows midnight, the closing hour, and waking from sleep', async () => {
  const { device, tab } = await correctedDevice({ nowMs: closesAtMs(TODAY) - 1000, clockAheadMs: HOUR_MS });
  tab.followMidnight();
  let shown: unknown;
  onTestFinished(
    effect(() => {
      shown = [tab.today(), tab.isDayOver(TODAY)];
    }),
  );
  await device.pass(999);
  expect(shown).toEqual([TODAY, false]);
  await device.pass(1);
  expect(shown).toEqual([TOMORROW, false]);
  await device.pass(HOUR_MS);
  expect(shown).toEqual([TOMORROW, true]);

  vi.setSystemTime(Date.now() + DAY_MS);
  device.emit('visibilitychange');
  expect(shown).toEqual([addDays(TODAY, 2), true]);
});
