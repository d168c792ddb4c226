// Endless play, the park that stars build, the finale and the player's record.
import type { Page } from 'playwright-core';
import { times } from '../../art/math.ts';
import { Random } from '../../engine/core/random.ts';
import { boardAt, startLadder, withClear, withFirstMove } from '../../engine/park/endless/ladder.ts';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { formatEndlessId, TWISTS } from '../../engine/park/endless/name.ts';
import { NO_TOTALS } from '../../engine/park/endless/played.ts';
import { addDays } from '../../engine/site/calendar.ts';
import { playByButtons, playerAt, waitForPhase } from '../browser/harness/park.ts';
import { sendsUntilBaysAreFull } from '../browser/harness/runs.ts';
import { masterBoard } from '../engine/park/support/master.ts';
import type { Scene } from './scenes.ts';

const random = new Random('record');
const veteran = { knows: () => true, starsOn: () => undefined };
const ladder = times(27, (index) => index).reduce(
  (before, index) => {
    const name = boardAt(before, veteran);
    return withClear(withFirstMove(before, name, veteran).ladder, name, index % 5 === 3 ? 1 : 3, veteran)
      .ladder;
  },
  startLadder(2, 1206, veteran),
);
const board = endlessLevel(boardAt(ladder, veteran));

function withStars(stars: number, cleared: number, more: Record<string, unknown> = {}) {
  const tallies = { aaaaaaaaaaaaaaaa: { ...NO_TOTALS, stars, boards: 27, firstTries: 22 } };
  return { ...playerAt(cleared), 'park.endless-tallies': tallies, 'told-to-keep': true, ...more };
}

const climber = withStars(68, 60, { 'park.endless-ladder': ladder, 'park.milestones': ['parade'] });

const master = masterBoard({ grade: 15, number: 1 });
const masterLadder = { ...ladder, standing: { ...ladder.standing, rung: 28 }, isMasterOpen: true };
const expert = { ...climber, 'park.endless-ladder': masterLadder };

function onBoard(moves: string, phase: 'result' | 'stalled'): Scene {
  const act = async (page: Page) => {
    await waitForPhase(page, 'playing');
    await playByButtons(page, board, moves);
    await waitForPhase(page, phase);
  };
  return { path: `/endless/${board.id}`, saves: climber, act };
}

export function endlessScenes(date: string): Record<string, Scene> {
  const dates = times(40, (index) => addDays(date, -index)).filter((_, index) => index !== 6 && index !== 25);
  const dailies = Object.fromEntries(
    dates.map((day, index) => [
      day,
      { stars: random.pick([1, 2, 2, 3, 3, 3]), peak: 3, ms: 70_000 + index * 2500 + random.below(70_000) },
    ]),
  );
  const tries = Object.fromEntries(
    dates.map((day) => [day, { begun: {}, cleared: { 1: random.pick([1, 1, 1, 2, 2, 3, 6]) } }]),
  );
  const recorded = { ...climber, ...playerAt(60, { dailies, streakDates: dates }), 'park.tries': tries };
  const twists = TWISTS.map((twist, index): [string, Scene] => [
    `twist-${twist}`,
    {
      path: `/endless/${formatEndlessId({ grade: 10, number: 991 + index })}`,
      saves: climber,
      act: async (page) => {
        await waitForPhase(page, 'playing');
        await page.keyboard.press('Shift');
      },
    },
  ]);
  return {
    endless: { path: '/endless', saves: climber },
    'endless-new': { path: '/endless', saves: playerAt(10) },
    'endless-locked': { path: '/endless' },
    'endless-intro': {
      path: `/endless/${board.id}`,
      saves: climber,
      act: (page) => page.waitForSelector('.twist-intro'),
    },
    'endless-stall': onBoard(sendsUntilBaysAreFull(board), 'stalled'),
    'endless-restart': {
      path: `/endless/${board.id}`,
      saves: climber,
      async act(page) {
        await waitForPhase(page, 'playing');
        await playByButtons(page, board, board.solution.split(' ').slice(0, 2).join(' '));
        await page.keyboard.press('r');
        await page.waitForSelector('dialog[open]');
      },
    },
    'endless-result': onBoard(board.solution, 'result'),
    'endless-link': { path: '/c/e7-1234/95/3/3', act: (page) => page.waitForSelector('.tip') },
    'master-lobby': { path: '/endless', saves: expert },
    'master-intro': {
      path: `/endless/${master.id}`,
      saves: expert,
      act: (page) => page.waitForSelector('.twist-intro'),
    },
    'master-result': {
      path: `/endless/${master.id}`,
      saves: expert,
      async act(page) {
        await waitForPhase(page, 'playing');
        await playByButtons(page, master, master.solution);
        await waitForPhase(page, 'result');
      },
    },
    ...Object.fromEntries(twists),
    'park-small': { path: '/', saves: withStars(24, 9) },
    'park-middle': { path: '/', saves: withStars(110, 40) },
    'park-full': { path: '/', saves: withStars(500, 60, { 'park.milestones': ['parade'] }) },
    parade: { path: '/parade', saves: playerAt(60) },
    stats: { path: '/stats', saves: recorded },
    'stats-end': {
      path: '/stats',
      saves: recorded,
      act: (page) => page.locator('.panel').last().scrollIntoViewIfNeeded(),
    },
    'stats-new': { path: '/stats' },
  };
}
