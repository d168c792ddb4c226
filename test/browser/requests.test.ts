// Each request may cost a phone a second, and the free plan counts them. Syncs and counts are requests too.

import { expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { progressOf } from '../support/progress.ts';
import { noonOf, TODAY, Visitor } from '../worker/support.ts';
import { hurryFrames, withSaves } from './harness/browser.ts';
import { playerAt } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { placeLine } from './harness/ways.ts';
import {
  clearAfter,
  leave,
  openPass,
  openRanking,
  openTodaysPark,
  playLevels,
  recordRequests,
} from './support/journeys.ts';
import { sees, signUp, useService } from './support/service.ts';

const open = useChromium();
const service = useService({ now: noonOf(TODAY) });

test('a regular’s day costs four requests, its result one, and levels none until the tab closes', async () => {
  const page = await open(withSaves(service.url, playerAt(3)));
  await page.clock.install({ time: noonOf(TODAY) });
  await hurryFrames(page.context());
  const asked = await recordRequests(page);
  const lines = async () => (await asked()).map(({ method, path }) => `${method} ${path.split('?')[0]}`);
  const { recoveryCode } = await signUp(page, service, 'Eun');
  await page.request.post(`${service.url}/api/clubs`, { data: { name: 'Larks' } });
  await openPass(page, service.url);
  await page.locator('.league-link').waitFor();

  await openTodaysPark(page, service.url);
  await clearAfter(page, 90, dailyLevel(TODAY));
  await sees(page, /^Out of \d/);
  for (const line of ['league', 'club']) await placeLine(page, line).getByText('#1').waitFor();
  const toResult = ['GET /api/visit', `POST /api/daily/${TODAY}/scores`];
  expect(await lines()).toEqual(toResult);
  await openRanking(page, 20);
  await leave(page);
  expect(await lines()).toEqual([...toResult, `GET /api/daily/${TODAY}/ranking/me`, 'POST /api/counts']);

  await openPass(page, service.url);
  const opening = await lines();
  await playLevels(page, 4, 2);
  expect(await lines()).toEqual(opening);
  await page.close({ runBeforeUnload: true });
  const elsewhere = new Visitor(service);
  await elsewhere.send('POST', '/api/session', { recoveryCode });
  await expect.poll(() => progressOf(elsewhere)).toMatchObject({ cleared: 5, streakDates: [TODAY] });
});
