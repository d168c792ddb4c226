import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOM_COUNT } from '../../../engine/cat/facts.ts';
import { SHIPPED } from '../../engine/cat/support.ts';
import { signUp, useServer } from '../../worker/support.ts';
import { openDevice, QUIET_MS, signedInDevice } from './device.ts';

const server = useServer();
const RELEASED = JSON.parse(readFileSync('test/released/aff633b/local-storage.json', 'utf8'));

const sync = async (visitor, facts = {}) => visitor.send('POST', '/api/me/sync', { since: 0, facts });
const starsOn = (count, stars) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [at + 1, stars]));

test('what the release saved, and a guest won since, joins what the account holds', async () => {
  const visitor = await signUp(server);
  const theirs = { 'prism.stars': { 1: 1, 240: 2 }, 'cat.stars': { 2: 2 }, 'dodge.best': { score: 40 } };
  await sync(visitor, theirs);
  const device = await openDevice(server);
  Object.assign(device.items, RELEASED, { 'bustle-park:player': '{"version":1,"data":null}' });
  const tab = await device.openTab();
  for (let number = 2; number < 240; number++) tab.prismStars.award(number, 3);
  await tab.signIn({ recoveryCode: visitor.recoveryCode });
  await device.pass(1000);

  const both = {
    'prism.stars': { ...starsOn(239, 3), 240: 2 },
    'cat.stars': { 1: 3, 2: 2 },
    'dodge.best': { score: 41 },
  };
  expect((await sync(visitor)).json.facts).toMatchObject(both);
  expect([tab.prismStars.total, tab.catStars.total, tab.bestScore.value]).toEqual([719, 5, 41]);
  expect(tab.syncState.value).toBe('synced');
});

test('a better result from either side wins, and a worse one costs no request', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  await sync(elsewhere, { 'dodge.best': { score: 900 }, 'cat.stars': { 1: 3 } });
  tab.bestScore.update(() => 500);
  tab.catStars.award(2, 1);
  await device.pass(QUIET_MS);
  tab.catStars.award(1, 2);
  await device.pass(QUIET_MS);
  expect([device.requests, tab.bestScore.value, tab.catStars.total]).toEqual([['POST /api/me/sync'], 900, 4]);
});

test("Chunkey's bests and fame merge from the release, a guest and another device", async () => {
  const visitor = await signUp(server);
  const theirs = { 'long-plaza': [8, 6], 'catcher-mud': [7, 0] };
  await sync(visitor, {
    'chunkey.best': { easy: [0, 7], hard: [7, 6] },
    'chunkey.ladder': { ...theirs, nobody: [7, 0] },
  });
  const device = await openDevice(server);
  Object.assign(device.items, RELEASED, { 'bustle-park:player': '{"version":1,"data":null}' });
  const tab = await device.openTab();
  tab.rungResults.update(() => ({ 'long-plaza': [7, 5], 'catcher-mud': [7, 6], 'long-slope': [7, 3] }));
  await tab.signIn({ recoveryCode: visitor.recoveryCode });
  await device.pass(1000);

  const both = [
    { easy: [1, 7], hard: [7, 6] },
    { ...theirs, 'long-slope': [7, 3] },
  ];
  const { facts } = (await sync(visitor)).json;
  expect([facts['chunkey.best'], facts['chunkey.ladder']]).toEqual(both);
  expect([tab.bestResults.value, tab.rungResults.value]).toEqual(both);
  expect([tab.fame(), tab.syncState.value]).toEqual([12 + 17 + 14, 'synced']);
});

test('progress that is kept apart takes its arcade stars with it', async () => {
  const { device, tab } = await signedInDevice(server);
  tab.prismStars.award(1, 3);
  await device.pass(1000);
  const other = await signUp(server);
  await tab.signIn({ recoveryCode: other.recoveryCode });
  tab.keepProgressApart();
  const reloaded = await device.openTab();
  await device.pass(1000);
  expect([reloaded.prismStars.total, reloaded.syncState.value]).toEqual([0, 'synced']);
  expect((await sync(other)).json.facts).toEqual({});
});

test('the account takes stars only for levels that exist', async () => {
  const visitor = await signUp(server);
  const facts = { 'prism.stars': { 0: 3, '01': 3, 241: 3 }, 'cat.stars': { 36: 1, 37: 1 } };
  expect((await sync(visitor, facts)).json.facts).toEqual({ 'cat.stars': { 36: 1 } });
  expect((await sync(visitor, { 'cat.stars': { 1: 4 } })).status).toBe(400);
  expect(ROOM_COUNT).toBe(SHIPPED.length);
});
