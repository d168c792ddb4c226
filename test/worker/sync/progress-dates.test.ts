import { beforeEach, expect, test } from 'vitest';
import { NO_PROGRESS } from '../../../engine/park/progress.ts';
import { addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import { progressOf, sendProgress } from '../../support/progress.ts';
import { noonOf, signUp, TODAY, useServer, type Visitor } from '../support.ts';

const server = useServer();
beforeEach(() => server.setNow(noonOf(TODAY)));

const TOMORROW = addDays(TODAY, 1);
const REAL = ['2026-01-01', '2026-03-09', TODAY];
const farFuture = (length: number) => Array.from({ length }, (_, day) => addDays('9000-01-01', day));

const playedOn = (dates: readonly string[]) => ({
  ...NO_PROGRESS,
  dailies: Object.fromEntries(dates.map((date) => [date, { stars: 3, peak: 2, ms: 9000 }])),
  streakDates: dates,
});
async function sync(player: Visitor, dates: readonly string[]) {
  await sendProgress(player, playedOn(dates));
  return progressOf(player);
}

const stored = async ({ id }: Visitor) =>
  (await server.sql('select page from fact_pages where player_id = ?', id)).results.map(({ page }) => page);

test('dates without a park are dropped as they arrive, and push out no real one', async () => {
  const player = await signUp(server);
  expect(await sync(player, ['0001-01-01', '2025-12-31', ...REAL, TOMORROW])).toEqual(playedOn(REAL));
  expect(await sync(player, farFuture(400))).toEqual(playedOn(REAL));
  expect(await stored(player)).toEqual(['2026-01', '2026-03']);
});

test('a date is taken from midnight in Korea', async () => {
  const player = await signUp(server);
  await server.setNow(closesAtMs(TODAY) - 1);
  expect(await sync(player, [TOMORROW])).toEqual(NO_PROGRESS);
  await server.setNow(closesAtMs(TODAY));
  expect(await sync(player, [TOMORROW])).toEqual(playedOn([TOMORROW]));
});
