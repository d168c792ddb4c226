import { describe, expect, test } from 'vitest';
import { FixedStep } from '../../../engine/core/fixed-step.ts';
import { BAR } from '../../../engine/dodge/field.ts';
import { closeCall } from '../../../engine/dodge/rules.ts';
import { scoreOf } from '../../../engine/dodge/score.ts';
import { startRun } from '../../../engine/dodge/state.ts';
import { blockAt, byBot, LEFT, pickupAt, play, quietRun, RIGHT } from './support.ts';

const drag = (byPx) => ({ type: 'drag', byPx });

describe('a near miss', () => {
  test.each([
    [0, []],
    [0.01, ['near-miss']],
    [39.99, ['near-miss']],
    [40, []],
  ])('with a gap of %f px on either side gives %j', (gap, types) => {
    for (const left of [RIGHT + gap, LEFT - gap - 100]) {
      expect(play(quietRun({ blocks: [blockAt(left)] }), 120).types).toEqual(types);
    }
  });

  test("is judged in the step in which the block's bottom passes the bar's top", () => {
    const start = quietRun({ blocks: [blockAt(RIGHT + 10, 5)] });
    expect(play(start, 1).types).toEqual([]);
    expect(play(start, 2).types).toEqual(['near-miss']);
  });

  test('pays once a block, however the bar moves beside it', () => {
    const wiggle = ({ steps }) => [drag(steps % 2 ? 40 : -40)];
    const start = quietRun({ blocks: [blockAt(RIGHT - 30)] });
    const { run } = play(play(start, 1, wiggle).run, 60, ({ steps }) => [drag(steps % 2 ? -40 : 40)]);
    expect([run.nearMisses, run.bonus, run.isOver]).toEqual([1, 25, false]);
  });

  test('is not earned by closing in after the block has been judged', () => {
    const { run, types } = play(quietRun({ blocks: [blockAt(RIGHT + 60)] }), 60, ({ steps }) =>
      steps === 3 ? [drag(40)] : [],
    );
    expect([types, run.barX]).toEqual([[], 346]);
  });

  test('pays for both sides of a tight gate', () => {
    const blocks = [blockAt(RIGHT + 20), blockAt(LEFT - 120, 1, 2)];
    expect(play(quietRun({ blocks }), 1).events.map(({ points }) => points)).toEqual([25, 28]);
  });
});

describe('a collision', () => {
  test.each([
    [0.01, []],
    [7.99, []],
    [8.01, ['crash']],
  ])('an overlap of %f%% on either side gives %j: a graze neither kills nor scores', (overlap, types) => {
    for (const left of [RIGHT - overlap, LEFT + overlap - 100]) {
      const outcome = play(quietRun({ blocks: [blockAt(left)] }), 120);
      expect([outcome.types, outcome.run.bonus]).toEqual([types, 0]);
    }
  });

  test('forgives 15% at the bottom and the top of a block', () => {
    const fallPx = play(quietRun(), 1).run.fallenPx;
    const hits = (top) => play(quietRun({ blocks: [{ ...blockAt(250), top: top - fallPx }] }), 1).run.isOver;
    expect([14.9, 15.1].map((depth) => hits(BAR.top - 100 + depth))).toEqual([false, true]);
    expect([14.9, 15.1].map((depth) => hits(BAR.top + 34 - depth))).toEqual([false, true]);
  });

  test('cannot be skipped by a flick across a block', () => {
    const start = quietRun({ barX: 60, blocks: [blockAt(250, -50)] });
    expect(play(start, 1, () => [drag(400)]).types).toEqual(['crash']);
  });

  test('ends the run for good', () => {
    const { run } = play(quietRun({ blocks: [blockAt(250)] }), 120);
    expect(closeCall.step(run, [drag(100)])).toEqual({ state: run, events: [] });
  });

  test.each(['star', 'slow', 'shield'])('a %s is taken by the slightest touch', (kind) => {
    const left = (overlap) => play(quietRun({ pickups: [pickupAt(kind, RIGHT - overlap)] }), 1).run.pickups;
    expect([left(0.01).length, left(0).length]).toEqual([0, 1]);
  });
});

describe('the combo', () => {
  test.each([
    [0, 50, 25],
    [1, 55, 28],
    [6, 80, 40],
    [19, 145, 73],
    [20, 150, 75],
    [35, 150, 75],
  ])('at %i pays %i for a star and %i for a near miss, and rises by one', (combo, star, nearMiss) => {
    const after = (things) => play(quietRun({ combo, comboSteps: 100, ...things }), 1).run;
    expect(after({ pickups: [pickupAt('star')] })).toMatchObject({ bonus: star, combo: combo + 1 });
    expect(after({ blocks: [blockAt(RIGHT + 9)] })).toMatchObject({ bonus: nearMiss, combo: combo + 1 });
  });

  test('ends three seconds after it last rose', () => {
    const first = play(quietRun({ pickups: [pickupAt('star')] }), 300).run;
    const second = play({ ...first, blocks: [blockAt(RIGHT + 9)] }, 1).run;
    expect(play(second, 359).run.combo).toBe(2);
    expect(play(second, 360).run).toMatchObject({ combo: 0, longestCombo: 2 });
  });

  test('is not raised by an item', () => {
    expect(play(quietRun({ pickups: [pickupAt('slow')] }), 1).run).toMatchObject({ combo: 0, bonus: 0 });
  });
});

describe('items', () => {
  const shielded = play(quietRun({ pickups: [pickupAt('shield')] }), 1).run;
  const hit = (run) => play({ ...run, blocks: [blockAt(250, -50)] }, 1);

  test('a shield is worth one hit', () => {
    const first = hit(shielded);
    expect([first.types, first.run.blocks]).toEqual([['shield-spent'], []]);
    expect(hit(first.run).types).toEqual(['crash']);
  });

  test('a shield lasts 12 s', () => {
    expect(hit(play(shielded, 1438).run).types).toEqual(['shield-spent']);
    expect(hit(play(shielded, 1439).run).types).toEqual(['shield-expired', 'crash']);
  });

  test('a spent shield breaks what is about to land, and nothing further up', () => {
    const blocks = [blockAt(250, -50), blockAt(0, 150, 2), blockAt(0, 500, 3)];
    expect(play({ ...shielded, blocks }, 1).run.blocks.map(({ id }) => id)).toEqual([3]);
  });

  test('a slow holds the blocks back for 5 s, but not the score', () => {
    const slowed = play(quietRun({ pickups: [pickupAt('slow')] }), 1).run;
    const plain = play(quietRun(), 1).run;
    expect(play(slowed, 240).run.fallenPx / play(plain, 240).run.fallenPx).toBeCloseTo(0.55, 1);
    expect(play(slowed, 600).types).toEqual(['slow-ended']);
    expect(scoreOf(play(slowed, 599).run)).toBe(50);
  });
});

describe('the record', () => {
  test('falls once, in the step in which the score passes it', () => {
    expect(play(quietRun({ record: 20 }), 251).types).toEqual([]);
    expect(play(quietRun({ record: 20 }), 252).types).toEqual(['new-best']);
    expect(play(quietRun({ record: 20 }), 1200).types).toEqual(['new-best']);
  });

  test('does not fall on a first run', () => {
    expect(play(quietRun({ pickups: [pickupAt('star')] }), 1200).types).toEqual(['star']);
  });
});

describe('the bar', () => {
  test('moves by 1.15 times a drag, and stops at the walls', () => {
    const after = (byPx) => play(quietRun(), 1, () => [drag(byPx)]).run.barX;
    expect([100, -100, 1000, -1000].map(after)).toEqual([415, 185, 546, 54]);
  });

  test('starts gently under a key, and stops at once', () => {
    const steer = (steering) => () => [{ type: 'steer', steering }];
    const tapped = play(quietRun(), 6, steer(1)).run;
    expect(tapped.barX - 300).toBeCloseTo(11.375);
    expect(play(tapped, 30, steer(0)).run.barX).toBe(tapped.barX);
  });
});

test('the same play scores the same at 30, 60 and 120 Hz', () => {
  const timed = [];
  const { run: expected } = play(startRun('rates'), 60 * 120, (run) => {
    const inputs = [...byBot(run), ...(run.steps % 7 === 0 ? [drag(run.steps % 2 ? 1 : -1)] : [])];
    timed.push(...inputs.map((input) => ({ input, atMs: ((run.steps + 0.5) * 1000) / 120 })));
    return inputs;
  });
  expect([expected.isOver, expected.nearMisses > 10, expected.stars > 3]).toEqual([false, true, true]);

  for (const hz of [30, 60, 120]) {
    const game = new FixedStep(closeCall, startRun('rates'));
    let next = 0;
    for (let frame = 0; frame < 60 * hz; frame++) {
      for (; timed[next]?.atMs < ((frame + 1) * 1000) / hz; next++) {
        game.send(timed[next].input, timed[next].atMs - (frame * 1000) / hz);
      }
      game.advance(1000 / hz);
    }
    expect(scoreOf(game.current), `${hz} Hz`).toBe(scoreOf(expected));
    expect(game.current).toEqual(expected);
  }
});
