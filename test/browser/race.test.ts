import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { splitMoves } from '../../engine/park/moves.ts';
import { seatedIn } from '../../engine/park/race/actions.ts';
import { replay } from '../../engine/park/replay.ts';
import { openRace, Racer } from '../support/racer.ts';
import { startSlowLink } from '../support/slow-link.ts';
import { useServer } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { playByButtons, playByPointer, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { sendsUntilBaysAreFull } from './harness/runs.ts';

const server = useServer({ now: undefined, frozen: false });
const openPage = useChromium();
const PATIENCE = { timeout: 60_000 };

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
  return { link, page: await openPage({ locale, permissions, allowErrors: [/WebSocket connection/] }) };
}

test('two profiles race over slow links, through a dead socket, a reload and an eviction', async () => {
  const [{ page: mina, link: minasLink }, { page: sam, link: samsLink }] = [
    await farAway('en-US'),
    await farAway('ko-KR'),
  ];
  await mina.goto(minasLink.url);
  await mina.getByRole('link', { name: 'Race' }).click();
  await press(mina, 'Open a room');
  await join(mina, 'Mina');
  await press(mina, 'Invite friends');
  await mina.getByText('Link copied').waitFor();
  const [path, code] = /\/race\/([a-z]+)\S*/.exec(await mina.evaluate('navigator.clipboard.readText()'));

  await sam.goto(samsLink.url + path);
  await join(sam, 'admin');
  await sam.getByRole('alert').waitFor();
  await join(sam, '<b>샘</b>');
  await mina.getByText('<b>샘</b>').waitFor();
  await press(mina, 'Harder');
  await sam.getByText('3단').waitFor();
  await expectAccessible(mina);
  await press(mina, 'Start');
  await Promise.all([part(sam, 'countdown'), waitForPhase(mina, 'playing'), waitForPhase(sam, 'playing')]);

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

  // With her socket dead Mina's moves still show, and they get through once the heartbeat has noticed.
  minasLink.silence();
  await playByPointer(mina, level, stretch(0, first));
  await minaSees(first);
  expect(watcher.round.racers[0].pace.seated).toBe(0);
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
}, 240_000);

test('a second tab takes the seat, and a room that has ended offers a new one', async () => {
  const first = await openPage();
  const address = `${server.url}/race/${await openRace(server.url)}`;
  await first.goto(`${address}에서`);
  await join(first, 'Mina');
  await first.getByText('1 of 8').waitFor();
  const second = await first.context().newPage();
  await second.goto(address);
  await press(first, 'Continue here');
  await second.getByText('open in another tab').waitFor();

  await first.goto(`${server.url}/race/zzzzzzzzzz`);
  await press(first, 'New room');
  await first.locator('.race-seats').getByText('Mina').waitFor();
});
