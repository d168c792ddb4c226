import { describe, expect, test } from 'vitest';
import { hashText } from '../../../engine/core/hash.ts';
import { Random } from '../../../engine/core/random.ts';
import { BAR, barBox, overlaps } from '../../../engine/dodge/field.ts';
import { PHASE_S, paceAt, TOP_PACE_S } from '../../../engine/dodge/pace.ts';
import { PATTERNS } from '../../../engine/dodge/patterns.ts';
import { rowsOf } from '../../../engine/dodge/spawner.ts';
import { startRun } from '../../../engine/dodge/state.ts';
import { byBot, play } from './support.ts';

/** Whether the bot gets past some rows without so much as a graze, and so without a shield's help. */
function botClears(start, rows) {
  let run = { ...start, spawner: { ...start.spawner, rows, itemDueStep: Infinity } };
  const isToCome = ({ row, top }) => row < rows.length && top < BAR.top + BAR.height;
  while (run.spawner.rowsDropped < rows.length || run.blocks.some(isToCome)) {
    run = play(run, 1, byBot).run;
    if (run.blocks.some((block) => overlaps(block, barBox(run.barX)))) return false;
  }
  return true;
}

describe('every pattern leaves a gap that a held key reaches', () => {
  test.each(Object.entries(PATTERNS))(
    '%s, before every other, from the walls and the middle',
    (name, first) => {
      for (const [nextName, next] of Object.entries(PATTERNS)) {
        for (const seconds of [first.fromPhase * PHASE_S, TOP_PACE_S]) {
          for (const barX of [54, 300, 546]) {
            const seed = `${name} then ${nextName} at ${seconds} s from ${barX}`;
            const [start, steps] = [startRun(seed), seconds * 120];
            const run = { ...start, steps, barX, spawner: { ...start.spawner, dueStep: steps + 90 } };
            const rows = [first, next].flatMap((pattern) => rowsOf(pattern, steps, barX, new Random(seed)));
            expect(botClears(run, rows), seed).toBe(true);
          }
        }
      }
    },
  );

  test('the bot does fail where there is no gap, or no time', () => {
    const slab = (left, width) => ({ left, top: -60, width, height: 60 });
    const wall = [slab(0, 250), slab(350, 250)].map((box) => ({ ...box, id: -1, row: -1 }));
    expect(botClears({ ...startRun('wall'), blocks: wall }, [[slab(0, 60)]])).toBe(false);
    const late = { ...slab(0, 450), top: BAR.top - 160, id: -1, row: -1 };
    expect(botClears({ ...startRun('late'), barX: 54, blocks: [late] }, [[slab(0, 60)]])).toBe(false);
  });
});

describe('whole runs of three minutes', () => {
  const runs = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const drops = new Map();
    const outcome = play(startRun(seed), 180 * 120, (run) => {
      const last = run.pickups.at(-1);
      if (last && !drops.has(last.id)) drops.set(last.id, { kind: last.kind, run });
      return byBot(run);
    });
    return { ...outcome, drops: [...drops.values()] };
  });
  const items = runs.flatMap(({ drops }) => drops).filter(({ kind }) => kind !== 'star');

  test('are survived by the bot with no shield spent', () => {
    for (const { run, types } of runs) {
      expect([run.steps, types.includes('shield-spent')], run.seed).toEqual([180 * 120, false]);
    }
  });

  test('bring both items, but neither in the first 8 s', () => {
    expect(new Set(items.map(({ kind }) => kind))).toEqual(new Set(['slow', 'shield']));
    expect(Math.min(...items.map(({ run }) => run.steps))).toBeGreaterThanOrEqual(8 * 120);
  });

  test('never drop a shield while one is held', () => {
    const whileHeld = items.filter(({ run }) => run.shieldSteps > 0);
    expect(whileHeld.length).toBeGreaterThan(3);
    expect(whileHeld.filter(({ kind }) => kind === 'shield')).toEqual([]);
  });

  test('change phase every 15 s, at a pace that rises', () => {
    const phases = runs[0].events.filter(({ type }) => type === 'phase').map(({ phase }) => phase);
    expect(phases).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect([0, 75, 150, 999].map((seconds) => paceAt(seconds).fallPxPerS)).toEqual([400, 820, 960, 960]);
  });
});

test.each([54, 200, 300, 546])('a bar left at %i is soon hit', (barX) => {
  for (let seed = 0; seed < 40; seed++)
    expect(play({ ...startRun(`still ${seed}`), barX }, 15 * 120).run.isOver, `${seed}`).toBe(true);
});

describe('a seed alone decides what falls', () => {
  const ROWS = 150;

  /** Each thing of the first rows with its place on the course, to a thousandth of a pixel, and what the player met. */
  function courseOf(seed, inputsOf, meddle = (run) => run) {
    const [things, met] = [new Map(), new Set()];
    let run = startRun(seed);
    while (run.spawner.rowsDropped < ROWS && !run.isOver) {
      const stepped = play(meddle(run), 1, inputsOf);
      run = stepped.run;
      for (const type of stepped.types) met.add(type);
      for (const { top, ...thing } of [...run.blocks, ...run.pickups])
        if (!things.has(thing.id)) things.set(thing.id, { ...thing, at: (run.fallenPx - top).toFixed(3) });
    }
    return { things: [...things.values()], met, steps: run.steps };
  }

  test.each(['100001', '654321'])('%s, whatever the bar does and whatever it takes', (seed) => {
    const random = new Random(seed);
    const flail = () => [{ type: 'drag', byPx: random.below(81) - 40 }];
    const plain = courseOf(seed, byBot, (run) => ({ ...run, pickups: [] }));
    const reckless = courseOf(seed, flail, (run) => ({ ...run, shieldSteps: 9 }));
    const slowed = courseOf(seed, byBot, (run) => ({ ...run, slowSteps: run.slowSteps || 600 }));
    expect(plain.things.at(-1).id).toBeGreaterThanOrEqual((ROWS - 1) * 16);
    expect(plain.things.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['star', 'slow', 'shield']));
    expect([...reckless.met]).toEqual(expect.arrayContaining(['shield-spent', 'near-miss', 'star', 'item']));
    expect(slowed.steps).toBeGreaterThan(plain.steps * 1.5);
    expect(reckless.things).toEqual(plain.things);
    expect(slowed.things).toEqual(plain.things);
    expect(slowed.met).not.toContain('shield-spent');
  });

  test('and another seed drops other things', () => {
    expect(courseOf('100001', byBot).things).not.toEqual(courseOf('100002', byBot).things);
  });

  // A link that has been sent names a course by its number. To change these, give Close Call's links a new version.
  test('as it did when links were first sent', () => {
    const things = courseOf('123456', byBot).things.map(({ kind, left, width, height, at }) => [
      kind,
      ...[left, width, height, at].map(Math.round),
    ]);
    expect(hashText(JSON.stringify(things))).toBe(3128355354);
  });
});
