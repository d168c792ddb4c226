import { expect, test, vi } from 'vitest';
import {
  boardAt,
  gradeOf,
  startLadder,
  withClear,
  withFirstMove,
} from '../../../engine/park/endless/ladder.ts';
import { NO_PROGRESS } from '../../../engine/park/progress.ts';
import { addDays } from '../../../engine/site/calendar.ts';
import { progressOf, sendProgress } from '../../support/progress.ts';
import { DAY_MS, noonOf, signUp, TODAY, useServer } from '../../worker/support.ts';
import { answerLost, busyFor, heldAnswer, offline, openDevice, QUIET_MS, signedInDevice } from './device.ts';

const server = useServer();

test('ten levels go in one request once the player stops, and nothing is sent while nothing changes', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  tab.followMidnight();
  for (let level = 1; level <= 10; level++) {
    tab.clearLevels(level);
    await device.pass(120_000);
  }
  expect([device.requests, tab.syncState.value]).toEqual([[], 'syncing']);
  await device.pass(QUIET_MS);
  await device.pass(2 * QUIET_MS);
  expect([device.requests, tab.syncState.value]).toEqual([['POST /api/me/sync'], 'synced']);
  expect((await progressOf(elsewhere)).cleared).toBe(10);
});

test.each([
  ['never arrived is sent by the next visit', offline, 1],
  ['arrived unanswered is not sent again', answerLost, 0],
])('what a closing tab sent and %s', async (_, fault, syncs) => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  tab.clearLevels(6);
  device.faults = { sync: fault };
  await tab.sendUnsent();
  vi.clearAllTimers();
  Object.assign(device, { faults: {}, requests: [] });
  await (await device.openTab()).checkSignIn();
  await device.pass(1000);
  expect([device.count('visit'), device.count('sync')]).toEqual([1, syncs]);
  expect((await progressOf(elsewhere)).cleared).toBe(6);
});

test("a visit's first answer brings what other devices did, and a run carries what this one did", async () => {
  const { device, elsewhere } = await signedInDevice(server);
  await sendProgress(elsewhere, { cleared: 4 });
  const tab = await device.openTab();
  await tab.checkSignIn();
  await device.pass(1000);
  tab.progress.update((facts) => ({ ...facts, streakDates: [TODAY] }));
  tab.clearDaily();
  await device.idle();
  await device.pass(QUIET_MS);
  const both = { ...NO_PROGRESS, cleared: 4, streakDates: [TODAY] };
  expect([tab.progress.value, await progressOf(elsewhere), device.requests.length]).toEqual([both, both, 2]);
});

test('facts that a run could not deliver follow by themselves', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  await server.setFaults({ DB: { message: 'Broken', matching: 'fact_pages', times: 1 } });
  tab.clearLevels(8);
  tab.clearDaily();
  await device.idle();
  await server.setFaults();
  await device.pass(1000);
  expect([tab.runStates(), (await progressOf(elsewhere)).cleared]).toEqual([['sent'], 8]);
});

test('two devices end with the facts of both', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  await sendProgress(elsewhere, { streakDates: [TODAY] });
  tab.clearLevels(3);
  await device.pass(QUIET_MS);
  const both = { ...NO_PROGRESS, cleared: 3, streakDates: [TODAY] };
  expect([tab.progress.value, await progressOf(elsewhere)]).toEqual([both, both]);
});

test('an endless board costs one request, and joins what another device has played', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  const other = startLadder(9, 100, tab.experience);
  const facts = { 'park.standing': { own: other }, 'park.played': { '8-0': '0333' } };
  await elsewhere.send('POST', '/api/me/sync', { since: 0, facts });
  await tab.syncAll();
  expect([gradeOf(tab.ladder()), tab.countStars(), tab.isEndlessOpen()]).toEqual([9, 9, true]);

  device.requests.length = 0;
  const name = boardAt(other, tab.experience);
  tab.changeLadder((ladder) => withFirstMove(ladder, name, tab.experience));
  await device.pass(60_000);
  tab.changeLadder((ladder) => withClear(ladder, name, 3, tab.experience));
  await device.pass(QUIET_MS);
  expect([device.requests, tab.countStars(), tab.stockOf('crane')]).toEqual([['POST /api/me/sync'], 12, 6]);
  const held = (await elsewhere.send('POST', '/api/me/sync', { since: 0, facts: {} })).json.facts;
  expect([held['park.standing'].own, held['park.played']]).toEqual([tab.ladder(), tab.playedBoards.value]);
});

test("a guest's endless boards, boosters and parade join the account, and each counts once", async () => {
  const device = await openDevice(server);
  const account = await signUp(server);
  const browsers = Array.from({ length: 150 }, (_, at) => [`ffffffff${at}`, { crane: 0, bay: 1, paint: 0 }]);
  const facts = {
    'park.played': { '6-100': `0${'b'.repeat(99)}`, '6-200': '3'.repeat(100) },
    'park.spent': Object.fromEntries(browsers),
    'park.milestone': { parade: true },
  };
  await account.send('POST', '/api/me/sync', { since: 0, facts });
  const tab = await device.openTab();
  for (const number of [198, 199, 300])
    tab.changeLadder((ladder) => withClear(ladder, { grade: 6, number }, 3, tab.experience));
  tab.spendBooster('bay');
  await tab.signIn({ recoveryCode: account.recoveryCode });
  expect([tab.countStars(), tab.stockOf('bay'), tab.hasReached('parade')]).toEqual([
    600,
    2 + 200 - 151,
    true,
  ]);
});

test('a change made while a request is under way is kept, and is not called synced until it is sent', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  const held = heldAnswer();
  device.faults = { sync: held.fault };
  const syncing = tab.syncAll();
  await held.arrived;
  tab.clearLevels(4);
  held.release();
  await syncing;
  expect([tab.progress.value.cleared, tab.syncState.value]).toEqual([4, 'syncing']);
  await device.pass(QUIET_MS);
  expect([(await progressOf(elsewhere)).cleared, tab.syncState.value]).toEqual([4, 'synced']);
});

test('a lost answer is made up for by the next try', async () => {
  const { device, tab } = await signedInDevice(server);
  device.faults = { sync: answerLost };
  tab.clearLevels(1);
  await device.pass(QUIET_MS);
  expect(tab.syncState.value).toBe('behind');
  device.faults = {};
  await device.pass(2500);
  expect(tab.syncState.value).toBe('synced');
});

test('playing on does not cut Retry-After short', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  device.faults = { sync: busyFor(30) };
  tab.clearLevels(1);
  await device.pass(QUIET_MS);
  device.faults = {};
  tab.clearLevels(2);
  await device.pass(29_000);
  expect(device.count('sync')).toBe(1);
  await device.pass(1000);
  expect((await progressOf(elsewhere)).cleared).toBe(2);
});

test('leaving the page sends a change at once', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  tab.clearLevels(5);
  Object.assign(document, { hidden: true });
  device.emit('visibilitychange');
  await device.idle();
  expect((await progressOf(elsewhere)).cleared).toBe(5);
});

test('an answer that is not a sync, or holds what the save could not, is not taken in', async () => {
  const { device, tab } = await signedInDevice(server);
  device.faults = { sync: async () => Response.json({ progress: NO_PROGRESS }) };
  tab.clearLevels(1);
  await device.pass(QUIET_MS);
  expect([tab.progress.value.cleared, tab.syncState.value]).toEqual([1, 'behind']);

  const facts = { 'park.cleared': { campaign: 999 }, 'later.kind': { a: 1 } };
  device.faults = { sync: async (pass) => Response.json({ ...(await (await pass()).json()), facts }) };
  await tab.syncAll();
  expect(tab.progress.value).toEqual({ ...NO_PROGRESS, cleared: 1 });
});

test('a long history goes up in parts, and afterwards only what changes travels, in a new tab too', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server, { nowMs: noonOf('2027-03-10') });
  const streakDates = Array.from({ length: 430 }, (_, day) => addDays('2026-01-01', day));
  tab.progress.update((facts) => ({ ...facts, streakDates }));
  await device.pass(QUIET_MS);
  expect([device.count('sync'), (await progressOf(elsewhere)).streakDates]).toEqual([3, streakDates]);

  const answers = [];
  device.faults = {
    async sync(pass) {
      const response = await pass();
      answers.push((await response.clone().json()).facts);
      return response;
    },
  };
  const second = await device.openTab();
  await device.pass(1000);
  second.clearLevels(2);
  await device.pass(QUIET_MS);
  expect(answers.filter((facts) => Object.keys(facts).length > 0)).toEqual([
    { 'park.cleared': { campaign: 2 } },
  ]);
});

test('a new device fetches years of history in several answers', async () => {
  const device = await openDevice(server, { nowMs: noonOf('2030-03-10') });
  const account = await signUp(server);
  const streakDates = Array.from({ length: 50 }, (_, month) => addDays('2026-01-15', 30 * month));
  await sendProgress(account, { streakDates });
  const tab = await device.openTab();
  await tab.signIn({ recoveryCode: account.recoveryCode });
  expect([device.count('sync'), tab.progress.value.streakDates]).toEqual([3, streakDates]);
});

test('what a restore from a backup lost is sent again, even after the same page was written anew', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  tab.clearLevels(9);
  await device.pass(QUIET_MS);
  await server.sql('delete from fact_pages where player_id = ?', tab.player.value.id);
  await device.pass(5000);
  const levels = { 1: { stars: 3, peak: 1, ms: 9000 } };
  await sendProgress(elsewhere, { levels });
  await tab.syncAll();
  const both = { ...NO_PROGRESS, cleared: 9, levels };
  expect([tab.progress.value, await progressOf(elsewhere)]).toEqual([both, both]);
});

test.each([
  ['ahead loses the dates that are still to come', 2 * DAY_MS],
  ['behind keeps the dates that have come', -2 * DAY_MS],
])('a device whose clock is %s', async (_, clockAheadMs) => {
  const device = await openDevice(server, { clockAheadMs });
  const account = await signUp(server);
  const tab = await device.openTab();
  tab.progress.update((facts) => ({ ...facts, streakDates: [TODAY, addDays(TODAY, 2)] }));
  await tab.signIn({ recoveryCode: account.recoveryCode });
  expect([tab.progress.value.streakDates, (await progressOf(account)).streakDates]).toEqual([
    [TODAY],
    [TODAY],
  ]);
});

test('on a switch of account, progress goes to its owner first, and to the other only if they take it', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  const other = await signUp(server, 'Jun');
  tab.clearLevels(7);
  await tab.signIn({ recoveryCode: other.recoveryCode });
  await device.pass(5000);
  expect([(await progressOf(elsewhere)).cleared, (await progressOf(other)).cleared]).toEqual([7, 0]);

  tab.mergeProgressIn();
  await device.pass(1000);
  expect((await progressOf(other)).cleared).toBe(7);
});

test('after a sign-in whose answer was lost, nothing is sent until the server says whose the cookie is', async () => {
  const { device, tab } = await signedInDevice(server);
  const other = await signUp(server, 'Jun');
  device.faults = { 'POST /api/session': answerLost, 'GET /api/visit': offline };
  await tab.signIn({ recoveryCode: other.recoveryCode });
  tab.clearLevels(7);
  await device.pass(QUIET_MS);
  device.faults = {};
  await device.pass(2500);
  expect([tab.player.value.name, tab.otherOwner.value.name]).toEqual(['Jun', 'Mina']);
  expect((await progressOf(other)).cleared).toBe(0);
});

test("a player with a profile of their own is not given an erased account's progress on the way there", async () => {
  const { device, tab } = await signedInDevice(server);
  const other = await signUp(server, 'Jun');
  tab.setOwner('juns', { id: other.id, name: 'Jun' });
  tab.clearLevels(7);
  await tab.eraseAccount();
  await tab.signIn({ recoveryCode: other.recoveryCode });
  await device.pass(1000);
  expect(location.reload).toHaveBeenCalled();
  expect((await progressOf(other)).cleared).toBe(0);
});

test("tries cause no request of their own, share the month's row, and add up across devices", async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  const { countTry, numberOfTry } = tab;
  const theirs = { 'park.tries': { [TODAY]: { begun: { abcdef: 2 }, cleared: {} } } };
  await elsewhere.send('POST', '/api/me/sync', { since: 0, facts: theirs });
  countTry(TODAY);
  await device.pass(60_000);
  expect(device.requests).toEqual([]);

  document.hidden = true;
  device.emit('visibilitychange');
  await device.idle();
  expect([device.requests, numberOfTry(TODAY, false)]).toEqual([['POST /api/me/sync'], 3]);

  countTry(TODAY);
  tab.progress.update((facts) => ({ ...facts, streakDates: [TODAY] }));
  const calls = await server.meter(() => device.pass(QUIET_MS));
  expect(calls.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0)).toBe(1);
  const { facts } = (await elsewhere.send('POST', '/api/me/sync', { since: 0, facts: {} })).json;
  expect(Object.values(facts['park.tries'][TODAY].begun)).toEqual([2, 2]);
});
