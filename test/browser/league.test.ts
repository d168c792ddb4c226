import { expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { addDays, parkNumber } from '../../engine/site/calendar.ts';
import { addPlayers, addResults, leagueOf } from '../worker/leagues/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { findLayoutFaults } from './harness/layout.ts';
import { playByButtons, waitForPhase } from './harness/park.ts';
import { button, link, TODAY, useGame } from './park/support.ts';
import { FAILED_REQUEST, sees, signUp } from './support/service.ts';

const { server, visit } = useGame();
/** Today is a Tuesday. */
const MONDAY = addDays(TODAY, -1);

test('a promoted player is told once, climbs today’s league, reports a name and steps out', async () => {
  const page = await visit('/help', { viewport: { width: 320, height: 568 }, allowErrors: [FAILED_REQUEST] });
  const { id } = (await signUp(page, server, 'Mina')).player;
  const [rival] = await addPlayers(server, ['Otto']);
  // Each won a league last week, and Otto was the faster yesterday.
  for (const [seat, player] of [id, rival.id].entries())
    await server.sql(
      'insert into league_seats values (?, 0, ?, 1, ?)',
      player,
      parkNumber(MONDAY) - 7,
      30 * seat,
    );
  const dates = [-7, -6, -5, 0].map((days) => addDays(MONDAY, days));
  await addResults(
    server,
    dates.flatMap((date) => [
      { id, date },
      { id: rival.id, date, ms: 50_000 },
    ]),
  );
  await leagueOf(rival);

  await page.goto(`${server.url}/daily`);
  await waitForPhase(page, 'playing');
  await playByButtons(page, dailyLevel(TODAY), dailyLevel(TODAY).solution);
  await link(page, /Carousel League\s*How last week ended\s*#1/).click();
  await sees(page, 'You are now in the Carousel League');
  await sees(page, '1st of 1 · 12 pts');
  await expectAccessible(page);
  await button(page, 'On to this week').click();

  await sees(page, 'Play on 1 more day, and this place goes up.');
  await page.locator('.week-end').waitFor({ state: 'detached' });
  await expectAccessible(page);
  expect(await findLayoutFaults(page)).toEqual([]);
  await button(page, 'Report a name').click();
  await button(page, 'Otto').click();
  await button(page, 'Report').click();
  await sees(page, 'Reported');
  expect((await server.sql('select name, place from reports')).results).toEqual([
    { name: 'Otto', place: 'league' },
  ]);

  // A device that has not been told hears it at home.
  await page.evaluate("localStorage.removeItem('bustle-park:park.week-end')");
  await page.goto(server.url);
  await sees(page, 'Promoted!');
  await page.keyboard.press('Escape');
  await sees(page, /^1st in your league$/);

  await link(page, 'Settings').click();
  await page.getByRole('group', { name: 'Weekly league' }).getByRole('button', { name: 'Off' }).click();
  await expect.poll(async () => (await leagueOf(rival)).table.length).toBe(1);
  await page.goto(`${server.url}/league`);
  await button(page, 'Take part').click();
  await sees(page, '1st of 2');
});
