import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { shardOf } from '../../worker/db/shard-names.ts';
import { expectRefusal, signUp as signUpVisitor, Visitor } from '../worker/support.ts';
import { addAuthenticator } from './harness/authenticator.ts';
import { expectAccessible } from './harness/axe.ts';
import { useChromium } from './harness/profiles.ts';
import { FAILED_REQUEST, press, readSave, sees, useService } from './support/service.ts';

const open = useChromium();
const service = useService({ shards: 3 });
/** A passkey needs a domain. */
const site = { url: '' };
let invite: string;

beforeAll(async () => {
  site.url = service.url.replace('127.0.0.1', 'localhost');
  const founder = await signUpVisitor(service, 'Founder');
  ({ invite } = (await founder.send('POST', '/api/clubs', { name: 'Owls' })).json.club);
});

async function openWithAuthenticator() {
  const page = await open({ allowErrors: [FAILED_REQUEST] });
  const { passkeys, clearSiteData } = await addAuthenticator(page);
  async function comeBackCleared() {
    await page.goto('about:blank');
    await clearSiteData(site.url);
    await page.goto(`${site.url}/account/sign-in`);
    await sees(page, 'New here?');
  }
  return { page, passkeys, comeBackCleared };
}

const hasPassOf = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('an invited friend is asked once to back up, and comes back to their club from a cleared browser', async () => {
  const { page, comeBackCleared } = await openWithAuthenticator();
  await page.goto(`${site.url}/club/${invite}`);
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Jiwoo');
  await page.keyboard.press('Enter');
  await page.waitForURL('**/daily');
  const { id } = await readSave(page, 'player');
  expect(shardOf('playerId', id)).toBeGreaterThan(0);

  await page.goto(site.url);
  await press(page, 'Back it up');
  await expectAccessible(page);
  await press(page, 'Add a passkey');
  await page.getByText('not backed up').waitFor({ state: 'detached' });
  expect(await readSave(page, 'asked-to-back-up')).toEqual([id]);

  await comeBackCleared();
  await page.getByText('No passkey or code?').click();
  await sees(page, 'the pass cannot be brought back');
  await expectAccessible(page);
  const sent = page.waitForRequest((request) => request.postData()?.includes('signature'));
  await press(page, 'Use a passkey');
  await hasPassOf(page, 'Jiwoo');
  await sees(page, 'Backed up: passkey');
  expect(await (await page.request.get(`${site.url}/api/me/clubs`)).text()).toContain('Owls');
  await press(page, 'Add a passkey');
  await sees(page, 'already has a passkey');
  await expectAccessible(page);

  const post = (body) => new Visitor(site).send('POST', '/api/session', body);
  expectRefusal(await post((await sent).postData()), 401, 'stale-challenge');

  // Another port of the same host may use the same passkeys, so only the check of the origin stops it.
  const { challenge } = (await new Visitor(site).send('POST', '/api/session/challenge')).json;
  const other = createServer((_, response) => response.end('Another site')).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const origin = `http://localhost:${other.address().port}`;
  await page.goto(origin);
  const passkey = await page.evaluate(
    async (options) => {
      const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(options);
      return (await navigator.credentials.get({ publicKey })).toJSON();
    },
    { challenge },
  );
  expectRefusal(await post({ passkey }), 401, 'bad-passkey', new RegExp(`origin: ${origin}`));
});

test('a pass says truly what backs it up, and a removed passkey or an erased account lets nobody in', async () => {
  const { page, passkeys, comeBackCleared } = await openWithAuthenticator();
  await page.goto(`${site.url}/account`);
  await page.evaluate(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { shared: text });
    navigator.credentials.store = async ({ id, password }) =>
      void Object.assign(window, { stored: [id, password] });
  });
  await page.getByRole('textbox', { name: 'Nickname' }).fill('Bo');
  await press(page, 'Join');
  await sees(page, 'Not backed up');
  const code = await page.locator('.recovery-code').textContent();
  await press(page, 'Save in password manager');
  expect(await page.evaluate('stored')).toEqual(['Bo', code]);
  await press(page, 'Send to myself');
  const message = await page.evaluate('shared');
  await press(page, 'I have saved it');
  await press(page, 'Add a passkey');
  await sees(page, 'Backed up: passkey, saved code');

  // At a bare address passkeys cannot work, so no button offers one.
  const laptop = await open({ allowErrors: [FAILED_REQUEST] });
  await laptop.goto(`${service.url}/account/sign-in`);
  await sees(laptop, 'Passkeys do not work');
  expect(await laptop.getByRole('button', { name: /passkey/ }).count()).toBe(0);
  await laptop.locator('[type="password"][autocomplete="current-password"]').fill(message);
  await laptop.keyboard.press('Enter');
  await sees(laptop, 'Works only at localhost');
  await press(laptop, 'Get a new code');
  await press(laptop, 'Get a new code');
  await sees(laptop, 'Remove any that you did not add');
  await press(laptop.getByRole('dialog'), /^Remove passkey: /);
  await press(laptop, 'Remove passkey');
  await press(laptop, 'Done');
  await sees(laptop, 'Not backed up');

  await page.reload();
  await press(page, 'I already play');
  await press(page, 'Use a passkey');
  await sees(page, 'That passkey opens no pass now');
  await page.getByLabel('Recovery code').fill(await laptop.locator('.recovery-code').textContent());
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /Sign device out: Chrome/ }).click();
  await press(page, 'Sign device out');
  await expect.poll(async () => (await laptop.request.get(`${service.url}/api/me`)).status()).toBe(401);

  await press(page, 'Add a passkey');
  await sees(page, 'Backed up: passkey');
  await page.request.delete(`${site.url}/api/me`, { failOnStatusCode: true });
  await comeBackCleared();
  await press(page, 'Use a passkey');
  await sees(page, 'That passkey opens no pass now');
  expect(await passkeys()).toHaveLength(1);
});
