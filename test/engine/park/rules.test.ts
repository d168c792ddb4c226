import { describe, expect, it } from 'vitest';
import { COLORS, RIDE_SIZES } from '../../../engine/park/pieces.ts';
import { countGuests } from '../../../engine/park/queue.ts';
import { applyMove } from '../../../engine/park/rules.ts';
import { Exits } from '../../../engine/park/solver/exits.ts';
import { packPark } from '../../../engine/park/solver/packed-park.ts';
import { Position } from '../../../engine/park/solver/position.ts';
import { isCleared } from '../../../engine/park/state.ts';
import { statusOf } from '../../../engine/park/status.ts';
import { forSeeds, randomBoard, randomMove, randomRun } from './support/boards.ts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe('the rules, on random boards and moves', () => {
  it('keep seats equal to guests in every colour, paint included', () => {
    let paints = 0;
    forSeeds(300, (random) => {
      const { states, moves } = randomRun(randomBoard(random, 8, 8), random, 60, 40);
      paints += moves.filter(({ type }) => type === 'paint').length;
      for (const { depot, bays, plaza, queue, board } of states) {
        const of = (items, color) => items.filter((item) => item?.color === color);
        const seats = COLORS.map(
          (color) =>
            sum(of(depot, color).map(({ kind }) => RIDE_SIZES[kind].seats)) +
            sum(of(bays, color).map(({ freeSeats }) => freeSeats)),
        );
        expect(seats).toEqual(COLORS.map((color) => countGuests(of([...plaza, ...queue], color))));
        expect(countGuests(plaza)).toBeLessThanOrEqual(board.plaza);
      }
    });
    expect(paints).toBeGreaterThan(100);
  });

  it('never change the position that a move is made or refused in', () => {
    const refusals = new Set();
    forSeeds(200, (random) => {
      const { state } = randomRun(randomBoard(random), random, random.below(30), 25);
      const before = JSON.stringify(state);
      for (let tried = 0; tried < 20; tried++) {
        const step = applyMove(state, randomMove(state, random, 30));
        if (!step.ok) refusals.add(step.error.code);
      }
      expect(JSON.stringify(state)).toBe(before);
    });
    expect(refusals.size).toBe(10);
  });

  it('call a run stalled exactly when the solver sees no ride to send', () => {
    const seen = new Set();
    forSeeds(400, (random) => {
      const { state } = randomRun(randomBoard(random, 7), random, random.below(20), 10);
      const park = packPark(state);
      const { remains, unlocked } = Position.startOf(park);
      const canSend = state.bays.includes(null) && (new Exits(park.depot).of(remains) & unlocked) !== 0;
      expect(statusOf(state)).toBe(isCleared(state) ? 'cleared' : canSend ? 'playing' : 'stalled');
      seen.add(statusOf(state));
    });
    expect(seen.size).toBe(3);
  });
});
