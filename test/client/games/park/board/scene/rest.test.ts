import { expect, test } from 'vitest';
import { marksOf } from '../../../../../../art/pen.ts';
import { IdleClock, POINTER_CYCLE_MS } from '../../../../../../client/games/park/board/scene/idle-clock.ts';
import { campaign, play, sceneOf } from './support.ts';

const FRAME_MS = 16;

/** Steps the clock for as long as the scene asks for frames, and returns how long that was. */
function runUntilRest(scene) {
  let elapsedMs = 0;
  for (; scene.moving && elapsedMs < 60_000; elapsedMs += FRAME_MS) scene.advance(FRAME_MS);
  return elapsedMs;
}

test('an untouched board asks for no frames after 20 s, and moves again at the next input', () => {
  const level = campaign[30];
  const { scene } = sceneOf(level);
  const inputs = [() => {}, () => scene.noteActivity(), () => play(scene, level.solution.split(' ')[0])];
  for (const input of inputs) {
    input();
    const elapsedMs = runUntilRest(scene);
    expect(elapsedMs).toBeGreaterThan(16_000);
    expect(elapsedMs).toBeLessThanOrEqual(20_000);

    // Nothing was stopped halfway: more time would not change the picture.
    const resting = marksOf(scene.draw);
    scene.advance(5000);
    expect(marksOf(scene.draw)).toEqual(resting);
  }
});

test.each([0, 250, 700, 1399, 54_321])(
  'stirred after %i ms, idle motion never jumps, slows to a stop in time, and leaves the hand in sight',
  (stirredAtMs) => {
    const clock = new IdleClock();
    clock.advance(stirredAtMs);
    let lastMs = clock.ms;
    clock.noteActivity();
    let lastStepMs = FRAME_MS;
    for (let elapsedMs = 0; elapsedMs < 20_000; elapsedMs += FRAME_MS) {
      clock.advance(FRAME_MS);
      const stepMs = clock.ms - lastMs;
      expect(Math.abs(stepMs - lastStepMs)).toBeLessThan(0.5);
      [lastMs, lastStepMs] = [clock.ms, stepMs];
    }
    expect(clock.isAtRest).toBe(true);
    expect(clock.ms % POINTER_CYCLE_MS).toBeCloseTo(POINTER_CYCLE_MS / 2);
  },
);
