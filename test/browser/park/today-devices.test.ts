// Today's park has one result, whatever the device, the pass and the connection.
import { expect, test } from 'vitest';
import { expectAccessible } from '../harness/axe.ts';
import { waitForPhase } from '../harness/park.ts';
import { joinFromResult, openVerdict } from '../harness/ways.ts';
import { bestOnServer, FAILED_REQUEST, press, sees, signUp } from '../support/service.ts';
import { clear, DATE, stall, useDevices } from './devices.ts';
import { clockOf, expectStars, link, readSave, resume } from './support.ts';

const { service, device, go } = useDevices();

/** Two devices that are signed in to one pass. */
async function pair(name) {
  const [phone, laptop] = [await device(), await device()];
  const { recoveryCode } = await signUp(phone, service, name);
  await laptop.request.post(`${service.url}/api/session`, { data: { recoveryCode }, failOnStatusCode: true });
  // A device that has signed in knows its player, and so waits for the account's facts before a board.
  const { player } = await (await laptop.request.get(`${service.url}/api/visit`)).json();
  await laptop.addInitScript((data) => {
    localStorage['bustle-park:player'] = JSON.stringify({ version: 1, data });
  }, player);
  return [phone, laptop];
}

test('a second device opens on the result, and its clock goes on from there', async () => {
  const [phone, laptop] = await pair('Bo');
  await go(phone, '/daily');
  await waitForPhase(phone, 'playing');
  await phone.clock.fastForward('02:19');
  await clear(phone);
  await sees(phone, /^Out of \d/);
  const best = await bestOnServer(phone, service, DATE);

  await go(laptop, '/daily');
  await expectStars(laptop, 3);
  await sees(laptop, /^Out of \d/);
  await press(laptop, 'Retry');
  expect(await clockOf(laptop)).toBeGreaterThanOrEqual(139);
  await clear(laptop);
  await expect.poll(async () => (await readSave(laptop, 'outbox'))[0].state).toBe('sent');
  expect(await bestOnServer(laptop, service, DATE)).toEqual(best);
  expect(Object.keys((await readSave(laptop, 'park.progress')).dailies)).toEqual([DATE]);
});

test('after signing out the result offers to sign in, and after erasing it goes to the next pass', async () => {
  const page = await device();
  const { recoveryCode } = await signUp(page, service, 'Cy');
  await go(page, '/daily');
  await clear(page);
  await sees(page, /^Out of \d/);
  const best = await bestOnServer(page, service, DATE);

  await go(page, '/account');
  await press(page, 'Sign out');
  await press(page, 'Sign out');
  await sees(page, 'Get your park pass');
  await go(page, '/daily');
  await openVerdict(page, 'Sign in to see your rank');
  await expectAccessible(page);
  await press(page, 'Sign in');
  await page.getByLabel('Recovery code').fill(recoveryCode);
  await press(page, 'Sign in');
  await sees(page, /^Out of \d/);

  await go(page, '/account');
  await press(page, 'Erase account');
  await press(page, 'Erase for good');
  await sees(page, 'Get your park pass');
  await go(page, '/daily');
  await joinFromResult(page, 'Cy again');
  await expect.poll(() => bestOnServer(page, service, DATE)).toEqual(best);
});

test('the clock and the tries go on in the browser that a chat app hands over to', async () => {
  const [chat, browser] = [
    await device({ userAgent: 'Mozilla/5.0 (iPhone) KAKAOTALK 10.0' }),
    await device(),
  ];
  await signUp(chat, service, 'Fay');
  await go(chat, '/daily');
  await stall(chat);
  await chat.clock.fastForward('01:11');
  await go(chat, '/account');
  await press(chat, 'Continue in your browser');
  await browser.goto(await chat.getByLabel('One-time link').inputValue());
  await sees(browser, 'Progress is saved to this pass');

  await go(browser, '/daily');
  await sees(browser, 'Your first try began on another device');
  await clear(browser);
  await sees(browser, /^Out of \d/);
  const { ms, tries } = await bestOnServer(browser, service, DATE);
  expect([ms >= 71_000, tries]).toEqual([true, 2]);
});

test('a paused board takes up the clock of the device that was played meanwhile', async () => {
  const [phone, laptop] = await pair('Gil');
  await go(laptop, '/daily');
  await waitForPhase(laptop, 'playing');
  await press(laptop, 'Pause');
  await go(phone, '/daily');
  await waitForPhase(phone, 'playing');
  await sees(phone, '0:02');
  await phone.clock.fastForward('05:00');
  await press(phone, 'Pause');
  await Promise.all([phone.waitForResponse('**/api/me/sync'), phone.clock.fastForward('00:06')]);
  await laptop.clock.fastForward('05:06');
  await resume(laptop);
  await expect.poll(() => clockOf(laptop)).toBeGreaterThanOrEqual(300);
});

test('help taken on one device holds on another, and the ranking says so', async () => {
  const [phone, laptop] = await pair('Hae');
  await go(phone, '/daily');
  await stall(phone);
  await press(phone, 'Try again');
  await stall(phone);
  await press(phone, 'Finish with help');
  const sent = phone.waitForResponse((answer) => answer.request().postData()?.includes('isHelped'));
  await press(phone, 'Help me finish');
  await sent;

  await go(laptop, '/daily');
  await clear(laptop);
  await expectStars(laptop, 1);
  await openVerdict(laptop, 'Cleared with help');
  await link(laptop, 'See the ranking').click();
  await laptop.locator('.own-panel', { hasText: 'Cleared with help' }).waitFor();
  expect(await bestOnServer(laptop, service, DATE)).toBeNull();
});

test('signing up after signing out asks whose the progress is, and keeping it apart keeps the new code', async () => {
  const page = await device();
  await signUp(page, service, 'Ina');
  await go(page, '/daily');
  await clear(page);
  await sees(page, /^Out of \d/);
  await go(page, '/account');
  await press(page, 'Sign out');
  await press(page, 'Sign out');
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Jae');
  await press(page, 'Join');
  await sees(page, 'Whose progress?');
  await Promise.all([page.waitForEvent('load'), press(page, 'Keep them apart')]);
  await page.locator('.recovery-code').waitFor();
  await link(page, 'My record').click();
  await sees(page, 'Stars0');
  expect(await bestOnServer(page, service, DATE)).toBeNull();
});

test.each(['after', 'before'])(
  'a connection cut %s the ranking’s code arrived still leads to the nickname form',
  async (when) => {
    const page = await device({ allowErrors: [FAILED_REQUEST, /preload/] });
    const code = /ranking-panel.*\.js/;
    if (when === 'before') await page.route(code, (route) => route.abort());
    const asked = page.waitForEvent(when === 'before' ? 'requestfailed' : 'requestfinished', (each) =>
      code.test(each.url()),
    );
    const underWay = new Set();
    page.on('request', (request) => underWay.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => underWay.delete(request));
    await go(page, '/daily');
    const url = (await asked).url();
    // A module asks for its texts as it runs, so nothing more is to come once it has run and all is in.
    if (when === 'after') await page.evaluate(`import('${url}').then(() => {})`);
    await expect.poll(() => [...underWay].filter((each) => each.url().includes('/assets/')).length).toBe(0);
    await page.context().setOffline(true);
    await clear(page);
    await sees(page, when === 'before' ? 'This part could not be loaded' : 'Join the ranking!');
    await page.unrouteAll();
    await page.context().setOffline(false);
    await joinFromResult(page, 'Di');
    await sees(page, /^Out of \d/);
  },
);
