import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../engine/park/progress.ts';
import { noonOf } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { withSaves } from './harness/browser.ts';
import { useChromium } from './harness/profiles.ts';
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
  await sees(laptop, 'Streak3');
  const merged = await readSave(laptop, 'park.progress');
  expect(merged).toEqual({
    levels: { 1: result(3, 5000), 2: result(2, 8000) },
    cleared: 2,
    dailies: {},
    streakDates: ['2026-03-08', '2026-03-09', '2026-03-10'],
    spent: { phonephone: { crane: 1, bay: 0, paint: 0 } },
  });

  await press(laptop, 'Change nickname');
  await nickname(laptop).fill('Jiwoo');
  await press(laptop, 'Save');
  await hasPassOf(laptop, 'Jiwoo');
  await phone.reload();
  await hasPassOf(phone, 'Jiwoo');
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
