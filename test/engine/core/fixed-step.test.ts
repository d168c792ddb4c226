import { expect, test } from 'vitest';
import { FixedStep } from '../../../engine/core/fixed-step.ts';

/** Counts its steps, and reports each input with the step that got it. */
const counter = {
  stepsPerS: 100,
  step: (steps, inputs) => ({ state: steps + 1, events: inputs.map((input) => `${input}@${steps + 1}`) }),
};

test.each([24, 30, 60, 120, 144])('a second of frames at %i Hz takes a second of steps', (hz) => {
  const game = new FixedStep(counter, 0);
  for (let frame = 0; frame < hz; frame++) game.advance(1000 / hz);
  expect(game.current).toBe(100);
});

test('the picture lies between the last two steps by the time left over', () => {
  const game = new FixedStep(counter, 0);
  game.advance(32.5);
  expect([game.previous, game.current, game.blend]).toEqual([2, 3, 0.25]);
});

test('an input goes to the step in which it happened, however long the frame', () => {
  const game = new FixedStep(counter, 0);
  game.send('a', 5);
  game.send('b', 31);
  game.send('c', 52);
  expect(game.advance(55)).toEqual(['a@1', 'b@4']);
  expect(game.advance(5)).toEqual(['c@6']);
});

test('an input with an early time does not overtake one sent before it', () => {
  const game = new FixedStep(counter, 0);
  game.send('press', 25);
  game.send('release', 0);
  expect(game.advance(50)).toEqual(['press@3', 'release@3']);
});
