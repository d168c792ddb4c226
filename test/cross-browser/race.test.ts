import { expect, onTestFinished, test } from 'vitest';
import { splitMoves } from '../../engine/park/moves.ts';
import { playByButtons, waitForPhase } from '../browser/harness/park.ts';
import { useChromium } from '../browser/harness/profiles.ts';
import { openRace, Racer } from '../support/racer.ts';
import { startSlowLink } from '../support/slow-link.ts';
import { launch } from './browsers.ts';
import { Player, phase } from './player.ts';
import { startSite } from './site.ts';

const openPage = useChromium();

test('a racer in WebKit beats one in Chromium, 300 ms away, through a dropped socket and an eviction', async () => {
  const [site, browser] = await Promise.all([startSite('2026-05-05T03:00:00Z'), launch('WebKit')]);
  const link = await startSlowLink(site.url, 300);
  onTestFinished(async () => void (await Promise.all([link.close(), browser.close(), site.close()])));
  const code = await openRace(site.url, 3);

  const mina = new Player(browser.driver, link.url);
  await mina.open('/licenses/jua.txt');
  await mina.setSaves({ settings: { language: 'auto', motion: 'reduced', music: 0, effects: 0.8 } });
  await mina.open(`/race/${code}`);
  await mina.type('input', 'Mina');
  await mina.tapFor('form [type="submit"]', '.race-seats');
  const sam = await openPage({ allowErrors: [/WebSocket connection/] });
  await sam.goto(`${site.url}/race/${code}`);
  await sam.getByRole('textbox').fill('Sam');
  await sam.keyboard.press('Enter');
  await mina.tapFor('.button-large.tone-green', `[data-race="countdown"], ${phase('playing')}`);
  await Promise.all([mina.find(`${phase('playing')} [data-ride]`), waitForPhase(sam, 'playing')]);

  const { level } = await new Racer(site.url, code).until(({ round }) => round);
  const moves = splitMoves(level.solution);
  link.drop();
  await sam.locator('.rival[data-mood="away"]').waitFor();
  await mina.play(level, moves.slice(0, 5).join(' '));
  link.restore();
  await sam.locator('.rival[data-mood="racing"]').waitFor();
  await playByButtons(sam, level, moves.slice(0, 5).join(' '));
  await mina.find('.rival-bays [data-lit="true"]');
  await mina.photograph('webkit.race');

  await site.evict('RACES', code);
  await mina.play(level, moves.slice(5).join(' '));
  await sam.locator('.rival[data-mood="finished"]').waitFor();
  await playByButtons(sam, level, moves.slice(5).join(' '));
  await mina.sees('You win!');
  await sam.getByText('You came 2nd').waitFor();
  await mina.photograph('webkit.race-podium');
  expect(await mina.takeErrors()).toEqual([]);
}, 240_000);
