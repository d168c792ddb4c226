import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  boxOfArea,
  computeLayout,
  toPixels,
} from '../../../../../../client/games/park/board/scene/layout.ts';
import { layOutQueue, widthOfGroup } from '../../../../../../client/games/park/board/scene/queue-layout.ts';
import { QUEUE_WALK } from '../../../../../../client/games/park/board/scene/site-plan.ts';
import { campaign, layoutOn, SCREENS } from './support.ts';

const FULLEST = { cols: 7, rows: 9 };

describe('layout', () => {
  it.each([
    ['phone', 40],
    ['small', 28],
  ])('gives a 7 × 9 depot on a %s screen cells of at least %i px', (screen, least) => {
    const layout = layoutOn(SCREENS[screen], FULLEST);
    const cell = toPixels(layout, boxOfArea(layout, { x: 0, y: 0, cols: 1, rows: 1 }));
    expect(cell.width).toBeGreaterThanOrEqual(least);
  });

  it('keeps cells of 28 px above the review’s panel on a small screen, by shrinking the plaza', () => {
    const frame = { x: 0, y: 56, width: 320, height: 376 };
    for (const level of campaign) {
      const layout = computeLayout(SCREENS.small, frame, level);
      const cell = toPixels(layout, boxOfArea(layout, { x: 0, y: 0, cols: 1, rows: 1 }));
      const depot = toPixels(layout, layout.depot);
      expect(cell.width).toBeGreaterThanOrEqual(28);
      expect(depot.y + depot.height).toBeLessThan(frame.y + frame.height);
    }
  });

  it.each([
    [844, 390, 42],
    [667, 375, 38],
    [568, 320, 24],
  ])(
    'gives the depot the height of a phone on its side, %i × %i, with cells of %i px',
    (width, height, least) => {
      const corner = { x: Math.max(320, width - height), y: 120 };
      for (const level of [FULLEST, ...campaign]) {
        const layout = computeLayout({ width, height }, { x: 0, y: 0, width, height }, level, corner);
        const depot = toPixels(layout, layout.depot);
        expect(depot.width / level.cols).toBeGreaterThanOrEqual(least);
        expect([depot.x > corner.x, depot.x + depot.width < width, depot.y > 0]).toEqual([true, true, true]);
        expect(layout.origin.y).toBeGreaterThanOrEqual(corner.y - 1e-6);
      }
    },
  );

  it('puts the depot beside the plaza in landscape only', () => {
    const wide = Object.keys(SCREENS).filter((screen) => layoutOn(SCREENS[screen], FULLEST).wide);
    expect(wide).toEqual(['desktop', 'sideways']);
  });

  it('keeps any depot clear of the controls on any screen', () => {
    const side = fc.integer({ min: 2, max: 12 });
    const pixels = fc.integer({ min: 320, max: 2600 });
    fc.assert(
      fc.property(side, side, pixels, pixels, (cols, rows, width, height) => {
        const { depot, frame } = layoutOn({ width, height }, { cols, rows });
        expect(depot.x).toBeGreaterThan(frame.x);
        expect(depot.y).toBeGreaterThan(frame.y);
        expect(depot.x + depot.width).toBeLessThan(frame.x + frame.width);
        expect(depot.y + depot.height).toBeLessThan(frame.y + frame.height);
      }),
      { seed: 2026 },
    );
  });

  it('shows any twelve groups in order, on the screen, and never one over another', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 12, size: 'max' }), (sizes) => {
        const groups = layOutQueue(sizes).map(({ distance, scale }, index) => ({
          ...QUEUE_WALK.at(distance),
          distance,
          reach: (widthOfGroup(sizes[index]) * scale) / 2,
        }));
        expect(groups).toHaveLength(sizes.length);
        for (const [index, group] of groups.entries()) {
          expect(Math.abs(group.x) + group.reach).toBeLessThan(195);
          const before = groups[index - 1];
          if (!before) continue;
          expect(group.distance).toBeGreaterThan(before.distance);
          const apart = Math.abs(group.x - before.x) - group.reach - before.reach;
          expect(apart > -1 || before.y - group.y > 40).toBe(true);
        }
      }),
      { seed: 2026, numRuns: 300 },
    );
  });
});
