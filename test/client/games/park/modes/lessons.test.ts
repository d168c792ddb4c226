import { expect, test } from 'vitest';
import { guideFor } from '../../../../../client/games/park/modes/campaign/guide.ts';
import { formatMove } from '../../../../../engine/park/moves.ts';
import { replay } from '../../../../../engine/park/replay.ts';
import { isCleared } from '../../../../../engine/park/state.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { readLevel } from '../../../../browser/harness/park.ts';
import { fakeBrowser } from '../../../fake-browser.ts';

/** Makes the opening moves, then whatever the hand points at until it goes away. */
function followHand(number: number, opening: string[] = []) {
  const level = readLevel(number);
  const moves = [...opening];
  for (;;) {
    const state = replay(level, moves.join(' ')).value;
    const move = guideFor(number, level)(state, moves);
    if (!move) return { moves, state };
    moves.push(formatMove(move));
  }
}

test('the hand leads through level 1 to a clear, whichever ride is sent first', () => {
  const level = readLevel(1);
  expect(followHand(1).moves.join(' ')).toBe(level.solution);
  for (const { id } of level.rides.filter((ride) => replay(level, ride.id).ok)) {
    expect(isCleared(followHand(1, [id]).state), `after ${id}`).toBe(true);
  }
});

test('in level 6 the hand stays until it has shown one slide', () => {
  expect(followHand(6).moves.join(' ')).toMatch(/^([a-z] )*[a-z][+-]\d$/);
});

test('each card comes once, in the level that brings in its idea, to a player who changes device every level', async () => {
  const shown = {};
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    const browser = fakeBrowser();
    const { progress } = await browser.openTab(
      () => import('../../../../../client/games/park/saves/progress.ts'),
    );
    const { campaignLessons, unseenLessons } = await import(
      '../../../../../client/games/park/saves/lessons.ts'
    );
    progress.update((facts) => ({ ...facts, cleared: number - 1 }));
    const cards = unseenLessons(campaignLessons(number, readLevel(number)));
    if (cards.length > 0) shown[number] = cards;
  }
  expect(shown).toEqual({
    2: ['blocking'],
    3: ['bays'],
    6: ['rail'],
    11: ['wide', 'mystery'],
    21: ['obstacle', 'maintenance'],
    31: ['groups'],
  });
});
