import type { Page } from 'playwright-core';
import { present } from '../../engine/core/result.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import type { Level } from '../../engine/park/level.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import { type Preview, previewOf } from '../../engine/park/preview.ts';
import { replay } from '../../engine/park/replay.ts';
import { isCleared, type ParkState } from '../../engine/park/state.ts';
import { ZONES } from '../../engine/park/zones.ts';
import { addDays } from '../../engine/site/calendar.ts';
import {
  playByButtons,
  playerAt,
  readLevel,
  rideButton,
  waitForPhase,
  waitForPicture,
} from '../browser/harness/park.ts';
import { sendsUntil, sendsUntilBaysAreFull } from '../browser/harness/runs.ts';
import { ACCOUNT_SCENES } from './account.ts';
import { ACTION_SCENES } from './action-scenes.ts';
import { CAT_SCENES } from './cat.ts';
import { clicks } from './clicks.ts';
import { CLUB_SCENES } from './clubs.ts';
import { dailyCardScenes } from './daily-card.ts';
import { endlessScenes } from './endless.ts';
import { homeScenes } from './home.ts';
import { LEAGUE_SCENES } from './league.ts';
import { PRISM_SCENES } from './prism.ts';
import { RACE_SCENES } from './race.ts';
import { RANKING_SCENES } from './ranking.ts';
import { WORKSHOP_SCENES } from './workshop.ts';

/** The date on which every picture is taken, so that two runs can be compared. */
export const DATE = '2026-05-05';
/** A day that has closed, so its best runs can be watched. */
export const PAST_DATE = addDays(DATE, -3);

export interface Scene {
  readonly path: string;
  /** What the player has saved. Left out, it is a first visit. */
  readonly saves?: Record<string, unknown>;
  /** The page gets a clock that can be stopped and stepped. */
  readonly stepsTime?: boolean;
  readonly userAgent?: string;
  readonly act?: (page: Page) => Promise<unknown>;
}

const levels = Object.fromEntries(
  Array.from({ length: 13 }, (_, index) => [
    index + 1,
    { stars: index % 4 === 3 ? 2 : 3, peak: 2, ms: 48_000 },
  ]),
);
const regular = playerAt(13, { levels, streakDates: [1, 2, 3, 4].map((days) => addDays(DATE, -days)) });
const dailies = Object.fromEntries(
  [1, 2, 3, 4].map((days) => [
    addDays(DATE, -days),
    { stars: days === 4 ? 2 : 3, peak: days === 1 ? 2 : 3, ms: 139_000 },
  ]),
);
const veteran = { ...playerAt(60), 'park.lessons': ['preview'] };

function level(number: number, movesFor?: (level: Level) => string, then?: Scene['act']): Scene {
  return { path: `/level/${number}`, saves: veteran, act: playing(readLevel(number), movesFor, then) };
}

function playing(board: Level, movesFor?: (level: Level) => string, then?: Scene['act']): Scene['act'] {
  return async (page) => {
    await waitForPhase(page, 'playing');
    if (movesFor) await playByButtons(page, board, movesFor(board));
    await waitForPicture(page);
    await then?.(page);
  };
}

const solution = (board: Level): string => board.solution;
const phase = (name: Parameters<typeof waitForPhase>[1]) => (page: Page) => waitForPhase(page, name);
const press = (key: string, then?: Scene['act']) => async (page: Page) => {
  await page.keyboard.press(key);
  await then?.(page);
};

const reviewing = (then?: Scene['act']) => async (page: Page) => {
  await waitForPhase(page, 'stalled');
  await page.getByRole('button', { name: /^(Review|복기)/ }).click();
  await page.locator('.coach:has(.coach-words[data-lost]) .play-host canvas').waitFor();
  await waitForPicture(page);
  await then?.(page);
};

async function askForHint(page: Page): Promise<void> {
  await page.locator('.coach-buttons [data-primary]').click();
  await page.keyboard.press('KeyH');
  await page.locator('[data-ride][data-primary]').waitFor({ state: 'attached' });
}

async function shareWithoutClipboard(page: Page): Promise<void> {
  await page.evaluate('delete Navigator.prototype.clipboard; document.execCommand = () => false; 0');
  await clicks('.result-actions .row .grow')(page);
  await page.getByRole('textbox').waitFor();
}

/** A wide screen shows it unasked. */
async function openQueue(page: Page): Promise<void> {
  await page.waitForSelector('.queue-panel, .queue-button');
  await page.keyboard.press('KeyQ');
  await page.waitForSelector('.queue-panel');
}

/** Plays until some ride has this outcome, with a few guests to light up, and points at it. */
function previewing(number: number, outcome: Preview['outcome']): Scene {
  const wantedIn = (state: ParkState) =>
    state.depot.find(({ id }) => {
      const preview = previewOf(state, { type: 'send', ride: id });
      return preview.outcome === outcome && (!('takes' in preview) || preview.takes.length > 2);
    });
  const movesFor = (board: Level): string => sendsUntil(board, (state) => wantedIn(state) !== undefined);
  return level(number, movesFor, async (page) => {
    const board = readLevel(number);
    const state = replay(board, movesFor(board));
    await page.waitForSelector('.queue-panel, .queue-button');
    const { id } = present(state.ok ? wantedIn(state.value) : undefined);
    // The button lets the pointer through to the picture.
    await rideButton(page, id).hover({ force: true });
    await page.waitForSelector('.preview-sign');
  });
}

const withoutCrown = (board: Level): string =>
  sendsUntil(board, (state) => isCleared(state) && state.peak === board.target);

function firstThird(board: Level): string {
  const moves = splitMoves(board.solution);
  return moves.slice(0, Math.ceil(moves.length / 3)).join(' ');
}

/** Three rides parked, with the depot still nearly full. */
function threeParked(board: Level): string {
  return sendsUntil(
    board,
    ({ bays, depot }) => bays.filter(Boolean).length === 3 && depot.length >= board.rides.length - 4,
  );
}

const challenge = `/c/24/95/${readLevel(24).target}/3`;

const dailyLink = `/c/${DATE}/95/${dailyLevel(DATE).target}/3`;

async function warmUp(page: Page): Promise<void> {
  await page.locator('.warm-up-offer').click();
  await page.locator('.warm-up [data-ride]').first().waitFor({ state: 'attached' });
}

/** Today's park, stalled once more. */
function stuck(isHelped: boolean, then: Scene['act']): Scene {
  const saves = { ...regular, 'park.help': [{ key: `daily:${DATE}`, stalls: 2, isHelped }] };
  return { path: '/daily', saves, act: playing(dailyLevel(DATE), sendsUntilBaysAreFull, then) };
}

const zoneScenes = ZONES.flatMap((zone, index): [string, Scene][] => [
  [`${zone}-start`, level(index * 10 + 8)],
  [`${zone}-mid`, level(index * 10 + 8, firstThird)],
]);

export const PARK_SCENES: Readonly<Record<string, Scene>> = {
  map: { path: '/map', saves: regular },
  'map-night': { path: '/map', saves: playerAt(50) },
  'first-level': { path: '/level/1', act: phase('playing') },
  card: { path: '/level/6', saves: playerAt(5), act: phase('lessons') },
  ...Object.fromEntries(zoneScenes),
  'busy-lake': level(27, threeParked),
  'busy-night': level(52, threeParked),
  aiming: level(14, firstThird, press('Digit1')),
  pause: level(14, firstThird, press('Escape', phase('paused'))),
  stall: level(14, sendsUntilBaysAreFull, phase('stalled')),
  'extra-bay': level(14, undefined, press('Digit2', press('Enter', waitForPicture))),
  restart: level(14, firstThird, press('KeyR')),
  result: { ...level(14, solution, phase('result')), saves: { ...regular, 'told-to-keep': true } },
  'result-keep': { ...level(14, solution, (page) => page.waitForSelector('.keep-note')), saves: regular },
  'review-slides': level(
    32,
    () => 'k l a f b i e h c',
    reviewing((page) => page.locator('.scrubber-mark').last().dispatchEvent('click')),
  ),
  'share-by-hand': level(14, solution, shareWithoutClipboard),
  review: level(14, sendsUntilBaysAreFull, reviewing()),
  practice: level(14, sendsUntilBaysAreFull, reviewing(askForHint)),
  daily: { path: '/daily', saves: veteran, act: phase('playing') },
  ranking: { path: '/ranking', saves: regular },
  archive: {
    path: '/archive',
    saves: playerAt(13, { dailies, streakDates: Object.keys(dailies) }),
    act: (page) => page.waitForSelector('.calendar .crown'),
  },
  'archive-day': { path: '/archive', saves: regular, act: clicks('.calendar-day >> nth=1') },
  'link-first': { path: dailyLink, act: (page) => page.waitForSelector('.tip') },
  'link-bays': { path: dailyLink, act: playing(dailyLevel(DATE), threeParked) },
  'warm-up': { path: dailyLink, act: playing(dailyLevel(DATE), undefined, warmUp) },
  'help-offer': stuck(false, phase('stalled')),
  'help-terms': stuck(false, clicks(/Finish with help|도움 받고/)),
  'help-hint': stuck(true, clicks('dialog .tone-gold')),
  queue: level(58, undefined, openQueue),
  'preview-lesson': {
    ...level(58, undefined, (page) => page.waitForSelector('.preview-lesson')),
    saves: playerAt(60),
  },
  'preview-leaves': previewing(38, 'leaves'),
  'preview-waits': previewing(58, 'waits'),
  'preview-blocked': previewing(38, 'refused'),
  'crown-left': level(14, withoutCrown, phase('result')),
  challenge: { path: challenge, saves: veteran, act: phase('playing') },
  'challenge-result': {
    path: challenge,
    saves: veteran,
    act: playing(readLevel(24), solution, phase('result')),
  },
  help: { path: '/help' },
  settings: { path: '/settings' },
  'broken-link': { path: '/p#nonsense' },
  'not-found': { path: '/nowhere' },
};

export const SCENES: Readonly<Record<string, Scene>> = {
  ...PARK_SCENES,
  // Apart from the park's other scenes, because it needs the made-up players.
  runs: { path: `/runs/${PAST_DATE}`, saves: regular, act: (page) => page.waitForSelector('.run-list') },
  ...homeScenes(DATE, regular),
  ...dailyCardScenes(DATE),
  'dark-mode-note': {
    ...level(
      14,
      firstThird,
      press('Escape', (page) => page.getByText('Samsung Internet').waitFor()),
    ),
    userAgent: 'Mozilla/5.0 (Linux; Android 14) SamsungBrowser/27.0 Chrome/125.0.0.0 Mobile Safari/537.36',
  },
  ...ACCOUNT_SCENES,
  ...RACE_SCENES,
  ...RANKING_SCENES,
  ...endlessScenes(DATE),
  ...LEAGUE_SCENES,
  ...CLUB_SCENES,
  ...WORKSHOP_SCENES,
  ...PRISM_SCENES,
  ...CAT_SCENES,
  ...ACTION_SCENES,
};
