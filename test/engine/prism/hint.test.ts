import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchFewestTaps } from '../../../engine/prism/fewest-taps.ts';
import { nextTap } from '../../../engine/prism/hint.ts';
import { canTurn } from '../../../engine/prism/level.ts';
import { trace, turnsAfter } from '../../../engine/prism/rules.ts';
import { readLevel } from './support.ts';

function fewestAfter(level, taps) {
  const turns = turnsAfter(level, taps);
  const pieces = level.pieces.map((piece, index) => ({ ...piece, turn: turns[index] % 4 }));
  return searchFewestTaps({ ...level, pieces });
}

test('from any position, hints solve a level in as few taps as a separate search needs', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 240 }), fc.array(fc.nat(), { maxLength: 9 }), (number, picks) => {
      const level = readLevel(number);
      const turning = level.pieces.flatMap((piece, index) => (canTurn(piece) ? index : []));
      const taps = picks.map((pick) => turning[pick % turning.length]);
      for (let left = fewestAfter(level, taps); left > 0; left--) taps.push(nextTap(level, taps));
      expect(trace(level, turnsAfter(level, taps)).isSolved).toBe(true);
      expect(nextTap(level, taps)).toBeUndefined();
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('a hint points at a piece that the light has reached', () => {
  for (let number = 1; number <= 100; number += 9) {
    const level = readLevel(number);
    const piece = nextTap(level, []);
    expect(level.pieces[piece].kind === 'source' || trace(level).received[piece] > 0).toBe(true);
  }
});
