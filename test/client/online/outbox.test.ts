import { expect, test, vi } from 'vitest';
import { acceptsUntilMs, addDays, closesAtMs } from '../../../engine/site/calendar.ts';
import { DAY_MS, signUp, solved, TODAY, useServer } from '../../worker/support.ts';
import { answerLost, busyFor, offline, openDevice, signedInDevice } from './device.ts';

const server = useServer();

test("a guest's run waits, across a reload, and goes out on signing up", async () => {
  const device = await openDevice(server);
  const first = await device.openTab();
  first.clearDaily();
  await device.pass(120_000);
  expect([first.runStates(), device.count('scores')]).toEqual([['waiting'], 0]);

  const tab = await device.openTab();
  await tab.signUp('Mina');
  await device.idle();
  expect([tab.runStates(), tab.lastAnswer.value.answer.best.ms]).toEqual([['sent'], 60_000]);
});

test('offline, the waits between tries double, and the connection coming back ends them', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  device.faults = { '': offline };
  tab.clearDaily();
  await device.idle();
  const tries = [];
  for (const ms of [1999, 1, 3999, 1, 7999, 1]) {
    await device.pass(ms);
    tries.push(device.count('scores'));
  }
  random.mockRestore();
  expect([tries, tab.outbox.delay.value]).toEqual([[1, 2, 2, 3, 3, 4], 'network']);

  device.faults = {};
  device.emit('online');
  await device.idle();
  expect([tab.runStates(), tab.outbox.delay.value]).toEqual([['sent'], undefined]);
  expect((await elsewhere.standing(TODAY)).best.ms).toBe(60_000);
});

test('a run whose answer was lost is sent again, and counts once', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  device.faults = { scores: answerLost };
  tab.clearDaily();
  await device.idle();
  const standing = await elsewhere.standing(TODAY);
  expect(tab.runStates()).toEqual(['waiting']);

  device.faults = {};
  await device.pass(2500);
  expect([tab.runStates(), tab.lastAnswer.value.answer]).toMatchObject([['sent'], standing]);
});

test.each([
  ['arrived in time is ranked', answerLost, 'sent'],
  ['never arrived is refused', offline, 'day-closed'],
])('when its day closes between two tries, a run that %s', async (_, fault, state) => {
  const { device, tab, elsewhere } = await signedInDevice(server, { nowMs: acceptsUntilMs(TODAY) - 3000 });
  await elsewhere.submit(TODAY, solved(TODAY, 90_000));
  device.faults = { scores: fault };
  tab.clearDaily();
  await device.idle();
  device.faults = {};
  await device.pass(2500);
  await device.pass(120_000);
  expect([tab.runStates(), device.count('scores')]).toEqual([[state], 2]);
});

test("after midnight, the new day's run goes first and the old one still counts for its own day", async () => {
  const { device, tab } = await signedInDevice(server, { nowMs: closesAtMs(TODAY) - 5000 });
  const tomorrow = addDays(TODAY, 1);
  device.faults = { scores: offline };
  tab.clearDaily(TODAY);
  await device.pass(10_000);
  device.faults = {};
  device.requests.length = 0;
  tab.clearDaily(tomorrow);
  await device.idle();
  expect(device.requests).toEqual([tomorrow, TODAY].map((date) => `POST /api/daily/${date}/scores`));
  expect(tab.runStates()).toEqual(['sent', 'sent']);
});

test('Retry-After is waited out by a new run and by a second tab', async () => {
  const { device, tab } = await signedInDevice(server);
  device.faults = { scores: busyFor(30) };
  tab.clearDaily();
  await device.idle();
  device.faults = {};
  await device.openTab();
  await device.idle();
  tab.clearDaily(TODAY, 50_000);
  await device.pass(29_000);
  expect(device.count('scores')).toBe(1);
  await device.pass(1000);
  expect(tab.runStates()).toEqual(['sent', 'sent']);
});

test('a clock that is set back does not stretch Retry-After', async () => {
  const { device, tab } = await signedInDevice(server);
  device.faults = { scores: busyFor(30) };
  tab.clearDaily();
  await device.idle();
  device.faults = {};
  vi.setSystemTime(Date.now() - DAY_MS);
  await device.pass(30_000);
  expect(tab.runStates()).toEqual(['sent']);
});

test('a tab does not send what another has sent, even before it hears of it', async () => {
  const { device, tab } = await signedInDevice(server);
  device.faults = { scores: offline };
  tab.clearDaily();
  await device.idle();
  device.faults = {};
  await device.openTab();
  await device.idle();
  await device.pass(2500);
  expect([tab.runStates(), device.count('scores')]).toEqual([['sent'], 2]);
});

test('a run outlasts an account erased on another device, and goes to the next one', async () => {
  const { device, tab, elsewhere } = await signedInDevice(server);
  tab.clearDaily();
  await device.idle();
  await elsewhere.send('DELETE', '/api/me');
  tab.clearDaily(TODAY, 50_000);
  await device.idle();
  expect([tab.player.value, tab.runStates()]).toEqual([null, ['waiting', 'waiting']]);

  await tab.signUp('Jun');
  await device.idle();
  expect([tab.runStates(), tab.lastAnswer.value.answer.best.ms]).toEqual([['sent', 'sent'], 50_000]);
});

test("an unsent run goes to another player's account only once they take the device's progress", async () => {
  const { device, tab } = await signedInDevice(server);
  const other = await signUp(server, 'Jun');
  device.faults = { scores: offline };
  tab.clearDaily();
  await tab.signIn({ recoveryCode: other.recoveryCode });
  device.faults = {};
  await device.pass(5000);
  expect((await other.standing(TODAY)).best).toBeNull();

  tab.mergeProgressIn();
  await device.idle();
  expect((await other.standing(TODAY)).best.ms).toBe(60_000);
});

test('a run that one account has is not ranked again for a new one, even if that takes the progress', async () => {
  const { device, tab } = await signedInDevice(server);
  tab.clearDaily();
  await tab.signOut();
  device.requests.length = 0;
  await tab.signUp('Jun');
  await device.pass(5000);
  expect([tab.otherOwner.value.name, device.requests]).toEqual(['Mina', ['POST /api/players']]);

  tab.mergeProgressIn();
  await device.pass(5000);
  expect([device.count('sync'), device.count('scores')]).toEqual([1, 0]);
});

test("only 40 runs are kept, and a day's worst make room", async () => {
  const tab = await (await openDevice(server)).openTab();
  for (let ms = 100_000; ms > 59_000; ms -= 1000) tab.clearDaily(TODAY, ms);
  const times = tab.rankedRuns.value.map(({ score }) => score.ms);
  expect([times.length, times[0], times.at(-1)]).toEqual([40, 60_000, 99_000]);
});
