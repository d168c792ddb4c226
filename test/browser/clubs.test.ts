import { expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { expectAccessible } from './harness/axe.ts';
import { findLayoutFaults } from './harness/layout.ts';
import { playByButtons, waitForPhase } from './harness/park.ts';
import { goFromHome } from './harness/ways.ts';
import { button, link, pathOf, TODAY, useGame } from './park/support.ts';
import { scanQrCode } from './support/qr.ts';
import { FAILED_REQUEST, sees } from './support/service.ts';

const { server, visit } = useGame();
const SHARE_SHEET = 'navigator.share = async (message) => { window.shared = message; };';
const SMALL = { viewport: { width: 320, height: 568 } };

async function share(page, name: string) {
  await page.evaluate('window.shared = undefined');
  await button(page, name).click();
  await expect.poll(() => page.evaluate('window.shared')).toBeDefined();
  return page.evaluate('window.shared');
}

async function submit(page, field: string, text: string) {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

test('friends form a club from a link, compare today’s park, and pass the club on', async () => {
  const founder = await visit('/', { initScript: SHARE_SHEET, allowErrors: [FAILED_REQUEST] });
  await goFromHome(founder, '/clubs');
  await submit(founder, 'Nickname', 'Mina');
  await submit(founder, 'Club name', '<b>우리 반');
  const { url, text } = await share(founder, 'Invite friends');
  expect(text).toContain('<b>우리 반');
  await button(founder, 'Show QR code').click();
  expect(await scanQrCode(founder)).toBe(url);
  await button(founder, 'Close').click();

  // Each of the friend's requests takes 300 ms, and the link has the end of a sentence stuck to it.
  const friend = await visit(`${url.replace('?lang=en', '')}).`, { ...SMALL, initScript: SHARE_SHEET });
  await friend.route('**/api/**', (route) => setTimeout(() => route.continue().catch(() => {}), 300));
  await friend.getByRole('textbox', { name: 'Nickname' }).fill('Mina');
  await expectAccessible(friend);
  await button(friend, 'Join and play').click();
  await waitForPhase(friend, 'playing');
  expect(pathOf(friend)).toBe(`/daily/${TODAY}`);
  await playByButtons(friend, dailyLevel(TODAY), dailyLevel(TODAY).solution);
  await waitForPhase(friend, 'result');
  await link(friend, /우리 반\s*1 of 2 played\s*#1/).click();

  expect((await share(friend, 'Share the day')).text).toMatch(
    /^🎡 <b>우리 반 · Park no\. 125\n🥇 Mina #2 ⭐⭐⭐👑 \d bays? · \d:\d\d 🎯\n💤 Yet to play: Mina #1$/,
  );
  expect((await share(friend, 'Share the week')).text).toBe(
    '🏆 <b>우리 반 · May 4 – May 10\n🥇 Mina #2 5 pts',
  );
  await expectAccessible(friend);
  expect(await findLayoutFaults(friend)).toEqual([]);

  // For a member, the same link opens the table.
  await founder.goto(url);
  await sees(founder, '1 of 2 played');
  await button(founder, 'Report a name').click();
  await button(founder, 'Mina').click();
  await button(founder, 'Report').click();
  await sees(founder, 'Reported');
  expect((await server.sql('select name, place from reports')).results).toEqual([
    { name: 'Mina', place: 'club' },
  ]);

  // The club was founded today.
  expect(await button(founder, 'Day before').getAttribute('aria-disabled')).toBe('true');
  await founder.context().setOffline(true);
  await founder.getByRole('button', { name: 'Back' }).or(link(founder, 'Back')).click();
  await sees(founder, 'No connection');
  await founder.context().setOffline(false);
  await founder.goto(url);
  await button(founder, 'Club settings').click();
  await button(founder, 'New invitation').click();
  await button(founder, 'New invitation').last().click();
  await sees(founder, 'The invitation is replaced');

  // The friend's page has stood open. It shares the new link, and an old one still leads a member to the table.
  await friend.unroute('**/api/**');
  await expect.poll(async () => (await share(friend, 'Invite friends')).url).not.toBe(url);
  await founder.goto(url);
  await sees(founder, '1 of 2 played');

  await friend.clock.install();
  await friend.reload();
  await sees(friend, '1 of 2 played');
  await button(founder, 'Club settings').click();
  await button(founder, 'Leave the club').click();
  await sees(founder, 'takes over');
  await button(founder, 'Leave the club').last().click();
  await sees(founder, 'One table for your group chat');
  await friend.clock.fastForward(30_000);
  await sees(friend, '1 of 1 played');
  await founder.goto(url);
  await sees(founder, 'Torn invitation');
});
