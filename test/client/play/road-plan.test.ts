import { expect, test } from 'vitest';
import { planRoads, TALL, WIDE } from '../../../client/play/road-plan.ts';

const LENGTHS = [10, 10, 6, 1, 7, 30, 12, 4];
/** A level's button, in a plan's units. */
const BUTTON = 13;

test.each([
  ['tall', TALL],
  ['wide', WIDE],
])('on a %s map every level has room, and the road is unbroken', (_, layout) => {
  const plans = planRoads(layout, LENGTHS);
  for (const [index, { stops, path, height }] of plans.entries()) {
    const used = stops.slice(0, LENGTHS[index]);
    expect(used).toHaveLength(LENGTHS[index]);
    for (const stop of used) {
      expect(Math.min(stop.x, layout.width - stop.x, height - stop.y)).toBeGreaterThan(BUTTON / 2);
      expect(used.filter(({ x, y }) => Math.hypot(x - stop.x, y - stop.y) < BUTTON)).toEqual([stop]);
    }
    const exit = path.split('Q').at(-1).split(' ')[0];
    if (index + 1 < plans.length) expect(plans[index + 1].path.split(' ')[0]).toBe(`M${exit}`);
  }
});
