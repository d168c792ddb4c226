import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { splitMoves } from '../../engine/park/moves.ts';
import { previewOf } from '../../engine/park/preview.ts';
import { seatedIn } from '../../engine/park/race/actions.ts';
import { HEARTBEAT, RACE } from '../../engine/park/race/protocol.ts';
import { replay } from '../../engine/park/replay.ts';
import { openRace, Racer } from '../support/racer.ts';
import { startSlowLink } from '../support/slow-link.ts';
import { noonOf, TODAY, useServer } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { playByButtons, playByPointer, rideButton, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { sendsUntilBaysAreFull } from './harness/runs.ts';
import { centerOf, useFingers } from './harness/touch.ts';
import { goFromHome } from './harness/ways.ts';
import { scanQrCode } from './support/qr.ts';

const server = useServer();
const openPage = useChromium({ hurried: true });
/** Boards are drawn in software here, so the smallest phone costs the least. */
const viewport = { width: 320, height: 568 };
const PATIENCE = { timeout: 60_000 };

let nowMs = noonOf(TODAY);

/** Moves the room's stopped clock on, and rings its alarm. */
async function pass(ms: number, code: string) {
  nowMs += ms;
  await server.setNow(nowMs);
  await server.inspectRace(code, true);
}

/** Leaves the page's heartbeat to the test, and counts the locks that keep its screen awake. */
const PROBES = `{
  const every = setInterval;
  setInterval = (act, ms) => (ms === ${HEARTBEAT.everyMs} ? void (window.beat = act) : every(act, ms));
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}`;

const setHidden = (page: Page, isHidden: boolean) =>
  page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${isHidden}, configurable: true }),
    document.dispatchEvent(new Event('visibilitychange'))`);

const part = (page: Page, name: string) => page.locator(`[data-race="${name}"]`).waitFor();
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function join(page: Page, name: string) {
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

/** A profile of its own, 300 ms from the server and back. */
async function farAway(locale: string) {
  const link = await startSlowLink(server.url, 300);
  onTestFinished(link.close);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openPage({
    viewport,
    locale,
    permissions,
    hasTouch: true,
    allowErrors: [/WebSocket connection/],
  });
  await page.addInitScript(PROBES);
  return { link, page };
}

test('two profiles race over slow links, through a dead socket, a reload and an eviction', async () => {
  const [{ page: mina, link: minasLink }, { page: sam, link: samsLink }] = [
    await farAway('en-US'),
    await farAway('ko-KR'),
  ];
  await mina.goto(minasLink.url);
  await goFromHome(mina, '/race');
  await press(mina, 'Open a room');
  await join(mina, 'Mina');
  await press(mina, 'Invite friends');
  await mina.getByText('Link copied').waitFor();
  const [path, code] = /\/race\/([a-z]+)\S*/.exec(await mina.evaluate('navigator.clipboard.readText()'));
  await press(mina, 'Show QR code');
  expect(await scanQrCode(mina)).toBe(`${minasLink.url}${path}`);
  await press(mina, 'Close');

  await sam.goto(`${samsLink.url}${path.replace(/\?.*/, '')}에서`);
  await join(sam, 'admin');
  await sam.getByRole('alert').waitFor();
  await join(sam, '<b>샘</b>');
  await mina.getByText('<b>샘</b>').waitFor();
  await press(mina, 'Harder');
  await sam.getByText('3단').waitFor();
  await expectAccessible(mina);
  await press(mina, 'Start');
  await part(sam, 'countdown');
  await pass(RACE.countdownMs, code);
  await Promise.all([waitForPhase(mina, 'playing'), waitForPhase(sam, 'playing')]);

  const watcher = await new Racer(server.url, code).until(({ round }) => round);
  const { level } = watcher;
  const moves = splitMoves(level.solution);
  const stretch = (from: number, to?: number) => moves.slice(from, to).join(' ');
  const seatedAfter = (count: number) => seatedIn(replay(level, stretch(0, count)).value);
  const samSees = (count: number) =>
    expect.poll(() => sam.locator('.rival-bar').textContent(), PATIENCE).toBe(String(seatedAfter(count)));
  const minaSees = (count: number) =>
    mina.getByRole('heading', { name: new RegExp(`^${seatedAfter(count)}/`) }).waitFor();
  // Three places in the run, each of which shows another number of guests seated.
  const [first, second, third] = [...moves.keys()].filter(
    (count) => count > 0 && seatedAfter(count) > seatedAfter(count - 1),
  );

  // A hold, the mouse and the keys each show a preview, and none of them is a move.
  const start = replay(level, '').value;
  const outcomeOf = (ride: string) => previewOf(start, { type: 'send', ride }).outcome;
  const sign = (ride: string) => mina.locator(`.preview-sign[data-outcome="${outcomeOf(ride)}"]`);
  const [free, blocked] = [false, true].map(
    (isBlocked) => start.depot.find(({ id }) => (outcomeOf(id) === 'refused') === isBlocked).id,
  );
  const [touch, at] = [await useFingers(mina), await centerOf(rideButton(mina, free))];
  await mina.locator(`#preview-${free}`).waitFor({ state: 'attached' });
  await touch('touchStart', { 1: at });
  await sign(free).waitFor();
  await touch('touchEnd', { 1: at });
  await sign(free).waitFor({ state: 'detached' });
  await mina.keyboard.press('Tab');
  await rideButton(mina, blocked).focus();
  await sign(blocked).waitFor();
  await mina.mouse.move(at.x, at.y);
  await sign(free).waitFor();
  expect(await rideButton(mina, free).count()).toBe(1);

  // With her socket dead Mina's moves still show, and they get through once the heartbeat has noticed.
  minasLink.silence();
  await playByPointer(mina, level, stretch(0, first));
  await minaSees(first);
  expect(watcher.round.racers[0].pace.seated).toBe(0);
  await mina.evaluate('beat(), beat()');
  await playByButtons(sam, level, sendsUntilBaysAreFull(level));
  await samSees(first);
  await mina.locator('.rival[data-mood="stalled"]').getByText('Ugh!', { exact: true }).waitFor();
  await expectAccessible(mina);
  await sam.locator('.stall-reminder').click();
  await mina.locator('.rival[data-mood="racing"]').waitFor();

  // Moves that never left the page outlast a reload.
  minasLink.drop();
  await sam.locator('.rival[data-mood="away"]').waitFor();
  await mina.getByText('Reconnecting').waitFor();
  await playByButtons(mina, level, stretch(first, second));
  await mina.reload();
  minasLink.restore();
  await Promise.all([minaSees(second), samSees(second), waitForPhase(mina, 'playing')]);

  await playByButtons(mina, level, stretch(second, third));
  await samSees(third);
  await server.evict('RACES', code);
  await playByButtons(mina, level, stretch(third));
  await part(mina, 'watching');
  await sam.locator('.rival[data-mood="finished"]').waitFor();
  await expect.poll(() => sam.getByRole('timer').textContent(), PATIENCE).toMatch(/^0:[0-3]\d$/);
  await playByButtons(sam, level, level.solution);

  await mina.getByText('You win!').waitFor();
  await sam.getByText('2등이에요').waitFor();
  await mina.getByRole('img', { name: '1 win' }).waitFor();
  await expectAccessible(mina);
  await press(mina, 'Share');
  await expect
    .poll(() => mina.evaluate('navigator.clipboard.readText()'))
    .toMatch(new RegExp(`🥇 Mina \\d:\\d\\d\\.\\d\n🥈 <b>샘</b> .*\n.*\n.*/race/${code}`));
  await press(sam, '다시 보기');
  await sam.getByText(`2/${moves.length}수`).waitFor();
  await press(mina, 'Rematch');
  await sam.getByRole('heading', { name: '2라운드' }).waitFor();

  // Going back gives up the seat, and lets the screen sleep.
  const zoe = await Racer.join(server.url, code, 'Zoe');
  expect(await mina.evaluate('locks')).toBe(1);
  await mina.goBack();
  await zoe.until(({ seats }) => seats.length === 2);
  expect(await mina.evaluate('locks')).toBe(0);
  await mina.close();

  // Sam's clear is still on his phone when the round ends.
  await pass(RACE.countdownMs, code);
  await Promise.all([zoe.until(({ round }) => round.number === 2), waitForPhase(sam, 'playing')]);
  samsLink.drop();
  await playByButtons(sam, zoe.level, zoe.level.solution);
  await pass(RACE.roundMs, code);
  samsLink.restore();
  await sam.evaluate('dispatchEvent(new Event("online"))');
  await sam.getByText('기록이 도착하기 전에').waitFor();
  expect(await sam.locator('.race-verdict, .podium').allTextContents()).toEqual(['아무도 못 깼어요']);
}, 240_000);

test('a latecomer types through a start; a hidden tab, a second tab, an ended room and an old page', async () => {
  const code = await openRace(server.url);
  const rivals = [await Racer.join(server.url, code, 'Sam'), await Racer.join(server.url, code, 'Zoe')];
  const [sam] = rivals;
  const first = await openPage({ viewport });
  await first.goto(`${server.url}/race/${code}`);
  await first.getByRole('textbox').fill('Mi');
  sam.start();
  await first.locator('.race-lights').waitFor();
  await pass(RACE.countdownMs, code);
  await part(first, 'watching');
  for (const rival of rivals) rival.send({ type: 'give-up', round: 1 });
  await part(first, 'podium');
  await first.keyboard.type('na\n');
  await first.getByText('3 of 8').waitFor();
  await sam.until(({ seats }) => seats[2]?.name === 'Mina');
  await setHidden(first, true);
  await sam.until(({ seats }) => seats[2].isAway);
  await setHidden(first, false);
  await sam.until(({ seats }) => !seats[2].isAway);

  for (const rival of rivals) rival.socket.close();
  await press(first, 'Free a seat');
  await first.getByRole('button', { name: 'Zoe' }).click();
  await first.getByText('2 of 8').waitFor();

  const second = await first.context().newPage();
  await second.goto(first.url());
  await press(first, 'Continue here');
  await second.getByText('open in another tab').waitFor();

  await pass(60 * 60_000, code);
  await press(first, 'New room');
  await first.locator('.race-seats').getByText('Mina').waitFor();

  // The room's version has risen by the time that this tab comes back to it.
  await second.evaluate(`WebSocket = class extends WebSocket {
    constructor(url, protocols) { super(url.replace(/(api-version=)\\d+/, '$10'), protocols); }
  }`);
  await press(second, 'Continue here');
  await second.getByText('needs the newest version').waitFor();
});
