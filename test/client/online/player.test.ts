import { expect, test } from 'vitest';
import { count, signUp, useServer } from '../../worker/support.ts';
import { answerLost, busyFor, heldAnswer, offline, openDevice, signedInDevice } from './device.ts';

const server = useServer();

test('a visitor asks once who is signed in, and sends nothing that needs a session', async () => {
  const device = await openDevice(server);
  const tab = await device.openTab();
  expect(tab.isSignInUnknown.value).toBe(true);
  const replies = await Promise.all([tab.rename('Jun'), tab.issueRecoveryCode()]);
  expect(replies.map(({ error }) => error.code)).toEqual(['not-signed-in', 'not-signed-in']);
  expect([device.requests, tab.isSignInUnknown.value]).toEqual([['GET /api/visit'], false]);
});

test('a cookie that has outlived the saves signs in', async () => {
  const device = await openDevice(server);
  device.cookie = (await signUp(server, 'Jun')).cookie;
  const tab = await device.openTab();
  await tab.checkSignIn();
  expect(tab.player.value.name).toBe('Jun');
});

test('a save that has outlived the cookie holds while offline, and then signs out', async () => {
  const { device } = await signedInDevice(server);
  Object.assign(device, { cookie: '', faults: { '': offline } });
  const tab = await device.openTab();
  await tab.checkSignIn();
  expect(tab.player.value.name).toBe('Mina');
  device.faults = {};
  await tab.checkSignIn();
  expect(tab.player.value).toBeNull();
});

test('an answer from before a sign-up does not undo it', async () => {
  const device = await openDevice(server);
  const tab = await device.openTab();
  const held = heldAnswer();
  device.faults = { 'GET /api/visit': held.fault };
  const asking = tab.checkSignIn();
  await held.arrived;
  await tab.signUp('Mina');
  held.release();
  await asking;
  expect(tab.player.value.name).toBe('Mina');
});

test('an answer from before a lost sign-in is not believed', async () => {
  const { device, tab } = await signedInDevice(server);
  const held = heldAnswer();
  device.faults = { visit: held.fault };
  const asking = tab.recheckSignIn();
  await held.arrived;
  device.cookie = (await signUp(server, 'Jun')).cookie;
  tab.forgetSignInCheck();
  held.release();
  await asking;
  expect(tab.player.value.name).toBe('Jun');
});

test('a sign-up whose answer was lost makes no second account, even when tried again in another tab', async () => {
  const device = await openDevice(server);
  const before = await count(server, 'players');
  device.faults = { players: answerLost };
  expect((await (await device.openTab()).signUp('Mina')).error.code).toBe('network');
  device.faults = {};
  const tab = await device.openTab();
  await tab.signUp('Mina');
  expect([await count(server, 'players'), tab.signUpKey.value]).toEqual([before + 1, null]);
});

test("a tab follows another tab's sign-out, and another device's new name", async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  await elsewhere.send('PATCH', '/api/me', { name: 'Minji' });
  await tab.recheckSignIn();
  expect(tab.player.value.name).toBe('Minji');
  await (await device.openTab()).signOut();
  device.notify('player');
  expect(tab.player.value).toBeNull();
});

test.each([
  ['no connection', offline, { code: 'network' }],
  ["a captive portal's page", async () => new Response('<h1>Log in</h1>'), { code: 'network' }],
  ["a proxy's refusal", async () => new Response('No', { status: 403 }), { code: 'network' }],
  ["the platform's error page", busyFor(7), { code: 'unavailable', retryAfterMs: 7000 }],
  ["the Worker's refusal", (pass) => pass(), { code: 'bad-name' }],
])('a request that meets %s fails without throwing, and signs nobody out', async (_, fault, error) => {
  const { device, tab } = await signedInDevice(server);
  device.faults = { PATCH: fault };
  expect([await tab.rename(' '), tab.player.value.name]).toEqual([{ ok: false, error }, 'Mina']);
});
