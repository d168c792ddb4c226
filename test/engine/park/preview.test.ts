import { describe, expect, it } from 'vitest';
import { COLORS, RIDE_SIZES } from '../../../engine/park/pieces.ts';
import { previewOf } from '../../../engine/park/preview.ts';
import { countGuests } from '../../../engine/park/queue.ts';
import { applyMove } from '../../../engine/park/rules.ts';
import { hasCrown } from '../../../engine/park/score.ts';
import { forSeeds, randomBoard, randomRun } from './support/boards.ts';

/** Calls `check` with every send and every lift, in every position of random runs. */
function forMoves(check) {
  forSeeds(150, (random) => {
    for (const state of randomRun(randomBoard(random, 8, 8), random, 40, 15).states) {
      for (const ride of state.depot) {
        for (const type of ['send', 'crane']) check(state, { type, ride: ride.id }, ride, random);
      }
    }
  });
}

describe('the preview of a move', () => {
  it('agrees with the position that the move leads to', () => {
    const met = new Set();
    forMoves((state, move, ride) => {
      const [preview, step] = [previewOf(state, move), applyMove(state, move)];
      met.add(preview.refusal?.code ?? preview.outcome);
      if (!step.ok) return expect(preview).toEqual({ outcome: 'refused', refusal: step.error });
      if (ride.hidden) return expect([move.type, preview]).toEqual(['crane', { outcome: 'unknown' }]);

      const after = step.value.state;
      const isParked = (id) => after.bays.some((each) => each?.id === id);
      const waiting = new Set([...after.plaza, ...after.queue]);
      expect(preview.outcome).toBe(isParked(ride.id) ? 'waits' : 'leaves');
      expect(countGuests(preview.takes) + preview.seatsShort).toBe(RIDE_SIZES[ride.kind].seats);
      expect(preview.takes.filter((group) => group.color !== ride.color || waiting.has(group))).toEqual([]);
      expect(preview.othersLeaving).toBe(state.bays.filter((each) => each && !isParked(each.id)).length);
      if (preview.othersLeaving > 0) met.add('chain');
    });
    expect([...met].sort().join(' ')).toBe('blocked chain leaves locked no-free-bay unknown waits');
  });

  it('is the same whatever the hidden colours are', () => {
    let lifts = 0;
    forMoves((state, move, ride, random) => {
      if (!state.depot.some(({ hidden }) => hidden)) return;
      const another = (color) => random.pick(COLORS.filter((each) => each !== color));
      const depot = state.depot.map((each) => (each.hidden ? { ...each, color: another(each.color) } : each));
      expect(previewOf({ ...state, depot }, move)).toEqual(previewOf(state, move));
      if (ride.hidden && applyMove(state, move).ok) lifts++;
    });
    expect(lifts).toBeGreaterThan(20);
  });
});

it.each([
  [{ stars: 3, peak: 2 }, true],
  [{ stars: 3, peak: 3 }, false],
  [{ stars: 1, peak: 2 }, false],
  [{ stars: 1, peak: 1 }, false],
  [undefined, false],
])('on a board that needs two bays, %j has a crown: %s', (score, isCrowned) => {
  expect(hasCrown(score, 2)).toBe(isCrowned);
});
