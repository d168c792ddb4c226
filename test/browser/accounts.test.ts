import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { avatarIn } from '../../engine/park/avatar.ts';
import { NO_PROGRESS } from '../../engine/park/progress.ts';
import { progressOf, senderOf } from '../support/progress.ts';
import { noonOf } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
import { scanQrCode } from './support/qr.ts';
import { FAILED_REQUEST, press, readSave, sees, signUp, useService, waitingRun } from './support/service.ts';

const DATE = '2026-03-10';
const KAKAOTALK = 'Mozilla/5.0 (Linux; Android 14; wv) Chrome/126.0 Mobile Safari/537.36 KAKAOTALK/10.8.3';

const open = useChromium();
const service = useService({ now: noonOf(DATE) });

const result = (stars, ms) => ({ stars, peak: 2, ms });
const withProgress = (facts) => withSaves(service.url, { 'park.progress': { ...NO_PROGRESS, ...facts } });
const nickname = (page) => page.getByRole('textbox', { name: 'Nickname' });
const hasPassOf = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const isSignedOut = (page) => sees(page, 'Get your park pass');

async function enterCode(page, code) {
  await page.goto(`${service.url}/account/sign-in`);
  await page.getByLabel('Recovery code').fill(code);
  await page.keyboard.press('Enter');
}

test('a recovery code brings the account to a second device, and both end with the progress of both', async () => {
  const phone = await open(
    withProgress({
      levels: { 1: result(3, 9000), 2: result(2, 8000) },
      cleared: 2,
      streakDates: ['2026-03-08', '2026-03-10'],
      spent: { phonephone: { crane: 1, bay: 0, paint: 0 } },
    }),
  );
  const laptop = await open(
    withProgress({ levels: { 1: result(3, 5000) }, cleared: 1, streakDates: ['2026-03-09'] }),
  );

  await phone.goto(`${service.url}/account`);
  await nickname(phone).fill('  <i>지우</i> 🎡 ');
  await expectAccessible(phone);
  await press(phone, 'Join');
  await sees(phone, 'Progress is saved to this pass');
  await expectAccessible(phone);
  const code = await phone.locator('.recovery-code').textContent();

  await enterCode(laptop, ` ${code.toLowerCase().replaceAll('-', ' ')} `);
  await hasPassOf(laptop, '<i>지우</i> 🎡');
  await expect.poll(async () => (await readSave(laptop, 'park.progress'))?.streakDates).toHaveLength(3);
  const merged = await readSave(laptop, 'park.progress');
  expect(merged).toEqual({
    levels: { 1: result(3, 5000), 2: result(2, 8000) },
    cleared: 2,
    dailies: {},
    streakDates: ['2026-03-08', '2026-03-09', '2026-03-10'],
    spent: { phonephone: { crane: 1, bay: 0, paint: 0 } },
  });

  await press(laptop, 'Change nickname');
  await nickname(laptop).fill('');
  const input = await laptop.context().newCDPSession(laptop);
  const compose = (text: string) =>
    input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  const keyDown = (key: string, windowsVirtualKeyCode: number, text?: string) =>
    input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code: key, windowsVirtualKeyCode, text });
  await compose('さく');
  await keyDown('Escape', 27);
  await compose('さくら');
  await input.send('Input.insertText', { text: '桜' });
  // Safari sends an input method's keys once the composition has ended.
  await keyDown('Enter', 229, '\r');
  await keyDown('Escape', 229);
  await compose('もち');
  await input.send('Input.insertText', { text: 'もち' });
  await laptop.keyboard.press('Enter');
  await hasPassOf(laptop, '桜もち');
  await phone.reload();
  await hasPassOf(phone, '桜もち');
  await expect.poll(() => readSave(phone, 'park.progress')).toEqual(merged);
});

test('a refused name says why, and stays in the field', async () => {
  const page = await open({ allowErrors: [FAILED_REQUEST] });
  await page.goto(`${service.url}/account`);
  for (const [name, reason] of [
    ['   ', 'Use 1 to 20 characters'],
    ['fuck', 'not for a family park'],
    ['x'.repeat(21), 'Use 1 to 20 characters'],
  ]) {
    await nickname(page).fill(name);
    await press(page, 'Join');
    await page.getByRole('alert').getByText(reason).waitFor();
    expect(await nickname(page).inputValue()).toBe(name);
  }
  await expectAccessible(page);
});

test('a new recovery code replaces the old one, and signs in again after signing out', async () => {
  const page = await open({ allowErrors: [FAILED_REQUEST] });
  const { recoveryCode: oldCode } = await signUp(page, service, 'Bo');
  await page.goto(`${service.url}/account`);
  await press(page, 'Get a new code');
  await press(page, 'Get a new code');
  const newCode = await page.locator('.recovery-code').textContent();
  await press(page, 'Sign out');
  await press(page, 'Sign out');
  await isSignedOut(page);

  await enterCode(page, oldCode);
  await sees(page, 'No account has that code');
  await expectAccessible(page);
  await enterCode(page, newCode);
  await hasPassOf(page, 'Bo');
});

test('a chat app hands over to the browser by a link that works once, and never replaces an account unasked', async () => {
  const chat = await open({
    ...withProgress({ levels: { 1: result(3, 9000) }, cleared: 1 }),
    userAgent: KAKAOTALK,
  });
  await signUp(chat, service, 'Cy');
  await chat.goto(`${service.url}/account`);
  await press(chat, 'Continue in your browser');
  const link = await chat.getByLabel('One-time link').inputValue();
  const exit = new URL(await chat.getByRole('link', { name: 'Open my browser' }).getAttribute('href'));
  expect([exit.protocol, exit.searchParams.get('url')]).toEqual(['kakaotalk:', link]);
  await expectAccessible(chat);

  const taken = await open({ allowErrors: [FAILED_REQUEST] });
  await signUp(taken, service, 'Di');
  await taken.goto(link);
  await sees(taken, 'Switch to the linked pass');

  const browser = await open();
  await browser.goto(link);
  await hasPassOf(browser, 'Cy');
  expect(browser.url()).toBe(`${service.url}/account`);
  expect((await readSave(browser, 'park.progress')).cleared).toBe(1);

  await press(taken, 'Switch to the linked pass');
  await sees(taken, 'expired or was already used');
  await taken.goto(`${service.url}/account`);
  await hasPassOf(taken, 'Di');
});

test('erasing takes the account off the ranking and off every device, and leaves the saves', async () => {
  const page = await open(
    withSaves(service.url, { outbox: [waitingRun(DATE)], 'park.progress': { ...NO_PROGRESS, cleared: 4 } }),
  );
  const { recoveryCode } = await signUp(page, service, 'Eun');
  const other = await open();
  await enterCode(other, recoveryCode);
  await hasPassOf(other, 'Eun');
  const total = async (profile) =>
    (await (await profile.request.get(`${service.url}/api/daily/${DATE}/ranking/me`)).json()).total;

  await page.goto(`${service.url}/account`);
  await expect.poll(() => total(page)).toBe(1);
  await sees(page, 'Progress is saved to this pass');
  await press(page, 'Erase account');
  await expectAccessible(page);
  await press(page, 'Erase for good');
  await isSignedOut(page);
  expect((await readSave(page, 'park.progress')).cleared).toBe(4);

  await other.reload();
  await isSignedOut(other);
  await signUp(other, service, 'Witness');
  expect(await total(other)).toBe(0);
});

const syncedOf = (page) => progressOf(senderOf(page, service.url));

/** A device with four levels cleared and synced to one pass, on which another player then signs in. */
async function handToAnother() {
  const { recoveryCode: code } = await signUp(await open(), service, 'Second');
  const page = await open(withProgress({ cleared: 4 }));
  const { recoveryCode: firstCode } = await signUp(page, service, 'First');
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${service.url}/account`);
  await sees(otherTab, 'Progress is saved to this pass');
  await enterCode(page, code);
  await hasPassOf(page, 'Second');
  await page.reload();
  await page.getByRole('dialog').getByText('First').waitFor();
  expect((await syncedOf(page)).cleared).toBe(0);
  return { page, otherTab, firstCode };
}

test('another player’s progress is kept apart when asked, in every tab, and comes back with them', async () => {
  const { page, otherTab, firstCode } = await handToAnother();
  await expectAccessible(page);
  await press(page, 'Keep them apart');
  for (const tab of [page, otherTab]) {
    await tab.getByRole('dialog').waitFor({ state: 'detached' });
    await hasPassOf(tab, 'Second');
    await sees(tab, 'Progress is saved to this pass');
  }
  expect((await syncedOf(page)).cleared).toBe(0);
  await page.goto(service.url);
  await page.getByRole('link', { name: 'Start Level 1' }).waitFor();

  await enterCode(page, firstCode);
  await hasPassOf(page, 'First');
  await page.goto(service.url);
  await sees(page, 'Level 5');
});

test('another player’s progress is merged only when asked', async () => {
  const { page } = await handToAnother();
  await press(page, 'Add it to my pass');
  await expect.poll(async () => (await syncedOf(page)).cleared).toBe(4);
});

/** The request reaches the server, and neither its answer nor its cookie comes back. */
async function loseAnswer(page, path) {
  const lose = async (route) => {
    const request = route.request();
    await fetch(request.url(), {
      method: 'POST',
      body: request.postData(),
      headers: { cookie: (await request.allHeaders()).cookie ?? '' },
    });
    await route.abort();
  };
  await page.route(`**/api/${path}`, lose, { times: 1 });
}

test('a sign-up whose answer was lost makes one account, even after a reload and a change of name', async () => {
  const page = await open({ allowErrors: [FAILED_REQUEST] });
  await loseAnswer(page, 'players');
  const named = async () => (await service.sql("select name from players where name like 'Lost%'")).results;
  await page.goto(`${service.url}/account`);
  await nickname(page).fill('Lost');
  await press(page, 'Join');
  await sees(page, 'No connection');
  expect(await named()).toEqual([{ name: 'Lost' }]);

  await page.reload();
  await nickname(page).fill('Lost again');
  await press(page, 'Join');
  await hasPassOf(page, 'Lost again');
  expect(await named()).toEqual([{ name: 'Lost again' }]);
  expect(await readSave(page, 'sign-up')).toBeNull();
});

test('a code is not shown once it may be dead: after a lost answer, or a new one on another device', async () => {
  const page = await open({ allowErrors: [FAILED_REQUEST] });
  await page.goto(`${service.url}/account`);
  await nickname(page).fill('Gil');
  await press(page, 'Join');
  await page.locator('.recovery-code').waitFor();
  await loseAnswer(page, 'me/recovery-code');
  await press(page, 'Get a new code');
  await press(page, 'Get a new code');
  await sees(page, 'No connection');
  await press(page, 'Cancel');
  await sees(page, 'your old code may have stopped working');
  expect(await page.locator('.recovery-code').count()).toBe(0);

  await press(page, 'Get a new code');
  await press(page, 'Get a new code');
  await page.locator('.recovery-code').waitFor();
  await page.request.post(`${service.url}/api/me/recovery-code`);
  await page.evaluate('dispatchEvent(new Event("focus"))');
  await page.locator('.recovery-code').waitFor({ state: 'detached' });
});

test('a name changed on another device reaches one’s own row, in its own direction and untranslated', async () => {
  const page = await open(withSaves(service.url, { outbox: [waitingRun(DATE)] }));
  await signUp(page, service, 'Old');
  await page.goto(`${service.url}/ranking`);
  const own = page.locator('[aria-current=true] .player-name[translate=no] bdi');
  await own.getByText('Old').waitFor();
  await page.request.patch(`${service.url}/api/me`, { data: { name: 'نور 7!' } });
  await page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  await own.getByText('نور 7!').waitFor();
  expect(await own.evaluate((name) => getComputedStyle(name).direction)).toBe('rtl');
});

test.each([true, false])(
  'where lasting storage is granted: %s, a guest is told to keep progress at most once',
  async (isGranted) => {
    const page = await open(withProgress({ cleared: 5 }));
    await page.addInitScript(
      `StorageManager.prototype.persist = async () => (window.isAsked = true) && ${isGranted}`,
    );
    const note = page.getByText('may erase your progress');
    const visitHome = async () => {
      await page.goto(service.url, { waitUntil: 'networkidle' });
      await page.waitForFunction('window.isAsked');
    };
    await visitHome();
    await expect.poll(() => note.count()).toBe(isGranted ? 0 : 1);
    await expectAccessible(page);
    await visitHome();
    expect(await note.count()).toBe(0);

    for (const path of ['/', '/settings']) {
      await page.goto(service.url + path);
      await page.getByRole('link', { name: 'Get a pass' }).click();
      await nickname(page).waitFor();
    }
  },
);

test('a device that was signed out is led back to its pass, and not to a second one', async () => {
  const page = await open({ ...withProgress({ cleared: 5 }), allowErrors: [FAILED_REQUEST] });
  await page.addInitScript('StorageManager.prototype.persist = async () => (window.isAsked = true) && false');
  await signUp(page, service, 'Mina');
  await page.goto(`${service.url}/account`);
  await page.locator('.pass').waitFor();
  await page.context().clearCookies();

  await page.goto(service.url, { waitUntil: 'networkidle' });
  await page.waitForFunction('window.isAsked');
  await page.getByRole('link', { name: 'I already play' }).waitFor();
  expect(await page.getByText('Get a pass').count()).toBe(0);

  await page.goto(`${service.url}/league`);
  await sees(page, 'You are signed out');
  await page.getByRole('button', { name: 'Sign in' }).waitFor();
  expect(await page.getByText('Teacup League').count()).toBe(0);
  await expectAccessible(page);
});

test('the privacy notice opens over a sign-up without losing it, and a player can download their data', async () => {
  const page = await open();
  await page.goto(`${service.url}/account`);
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Rea');
  await page.getByRole('link', { name: 'Privacy' }).click();
  await sees(page, 'has not given a contact');
  await expectAccessible(page);
  await press(page, 'Close');
  expect(await page.getByRole('textbox', { name: 'Nickname' }).inputValue()).toBe('Rea');

  await signUp(page, service, 'Reader');
  await page.goto(`${service.url}/settings`);
  await page.getByRole('link', { name: 'Privacy' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my data')]);
  expect(JSON.parse(await text(await download.createReadStream())).players).toMatchObject([
    { name: 'Reader' },
  ]);
  await expectAccessible(page);
});

test('a guest’s file merges elsewhere, and a QR code takes the pass and its avatar to another device', async () => {
  const guest = await open(withProgress({ levels: { 1: result(3, 9000), 2: result(2, 8000) }, cleared: 2 }));
  await guest.goto(`${service.url}/account`);
  await press(guest, 'Save or load a progress file');
  const [download] = await Promise.all([guest.waitForEvent('download'), press(guest, 'Save to a file')]);
  const file = await text(await download.createReadStream());

  const phone = await open({
    ...withProgress({ levels: { 1: result(3, 5000) }, cleared: 1 }),
    viewport: { width: 320, height: 568 },
  });
  await phone.goto(`${service.url}/account`);
  await nickname(phone).fill('Mover');
  await press(phone, 'Join');
  await press(phone, 'Save or load a progress file');
  const load = (content) =>
    phone
      .locator('input[type="file"]')
      .setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await load(file.slice(0, -40));
  await sees(phone, 'The end of that file is missing');
  await expectAccessible(phone);
  await load(file);
  await sees(phone, 'The file’s progress is here now.');
  await press(phone, 'Close');
  // With no reload, which would lose a recovery code that is shown only once.
  await phone.getByRole('link', { name: 'My record' }).click();
  await sees(phone, 'Stars5');
  await phone.goBack();

  await press(phone, 'Change avatar');
  for (const name of ['Topknot', 'green']) await press(phone, name);
  await expectAccessible(phone);
  await press(phone, 'Save');
  await phone.locator('dialog').waitFor({ state: 'detached' });

  await press(phone, 'Move to another device');
  const link = await phone.getByRole('textbox', { name: 'One-time link' }).inputValue();
  await expectAccessible(phone);
  const scans = [await scanQrCode(phone)];
  await phone.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  scans.push(await scanQrCode(phone));
  await phone.emulateMedia({ forcedColors: 'none' });
  const devTools = await phone.context().newCDPSession(phone);
  await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  scans.push(await scanQrCode(phone));
  expect(scans).toEqual([link, link, link]);

  await guest.goto(link);
  await hasPassOf(guest, 'Mover');
  expect((await readSave(guest, 'player')).avatar).toBe(avatarIn({ look: 5, color: 'G' }));
  await expect
    .poll(async () => (await readSave(guest, 'park.progress')).levels)
    .toEqual({ 1: result(3, 5000), 2: result(2, 8000) });

  await phone.evaluate('{ const { now } = Date; Date.now = () => now() + 600_000; }');
  await sees(phone, 'That QR code has expired.');
  expect(await phone.locator('.qr-code').count()).toBe(0);
});
