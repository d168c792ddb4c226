import { describe, expect, it } from 'vitest';
import { Gestures } from '../../../client/games/park/scene/gestures.ts';
import { centreOf, toPixels } from '../../../client/games/park/scene/layout.ts';
import worked from '../../engine/cases/park.json';
import { play, sceneOf } from './support.ts';

/** On this board ride a is plain, and rail ride b has two free cells to its right. */
function setUp() {
  const { scene } = sceneOf(worked.levels.rail);
  const gestures = new Gestures(scene);
  const boxOf = (ride) => toPixels(scene.layout, scene.boxOf(ride));
  const cell = boxOf('b').width / 2;
  const stroke = (start, offsets, mayDrag = true) => {
    const at = (offset) => ({ x: start.x + offset, y: start.y });
    gestures.press(1, start, mayDrag);
    for (const offset of offsets) gestures.move(1, at(offset));
    return gestures.release(1, at(offsets.at(-1) ?? 0));
  };
  return { scene, gestures, boxOf, cell, stroke, on: (ride) => centreOf(boxOf(ride)) };
}

describe('gestures', () => {
  it('takes a trembling finger for a tap', () => {
    const { stroke, on } = setUp();
    expect(stroke(on('b'), [3, -4, 6])).toEqual({ type: 'tap', ride: 'b', where: 'depot' });
  });

  it('forgives a tap just beside a ride, but not one far from any', () => {
    const { stroke, boxOf } = setUp();
    const { x, y, height } = boxOf('a');
    expect(stroke({ x: x - 9, y: y + height - 5 }, [])).toMatchObject({ ride: 'a' });
    expect(stroke({ x: x - 40, y: y + height - 5 }, [])).toBeUndefined();
  });

  it('never takes a drag for a tap, even when it comes back or the ride has no rail', () => {
    const { stroke, on, cell } = setUp();
    expect(stroke(on('b'), [cell, 0])).toBeUndefined();
    expect(stroke(on('a'), [cell])).toBeUndefined();
  });

  it('follows the finger from where it landed, and snaps to a cell', () => {
    const { stroke, boxOf, cell } = setUp();
    const { x, y } = boxOf('b');
    expect(stroke({ x: x + 3, y: y + 3 }, [cell * 1.1])).toEqual({ type: 'slide', ride: 'b', distance: 1 });
  });

  it('stops where the rail is blocked', () => {
    const { stroke, on, cell } = setUp();
    expect(stroke(on('b'), [cell * 9])).toEqual({ type: 'slide', ride: 'b', distance: 2 });
    expect(stroke(on('b'), [-cell * 2])).toBeUndefined();
  });

  it('does not slide while a booster is being aimed', () => {
    const { stroke, on, cell } = setUp();
    expect(stroke(on('b'), [cell], false)).toBeUndefined();
  });

  it('lets go of a ride when the browser cancels the touch', () => {
    const { scene, gestures, on, cell } = setUp();
    const end = { ...on('b'), x: on('b').x + cell };
    gestures.press(1, on('b'), true);
    gestures.move(1, end);
    expect(scene.actors.depot.get('b').drag).toBeCloseTo(1);
    gestures.cancel(1);
    expect(scene.actors.depot.get('b').drag).toBeUndefined();
    expect(gestures.release(1, end)).toBeUndefined();
  });

  it('finds a ride in its bay before the picture has brought it there', () => {
    const { scene, stroke, on } = setUp();
    play(scene, 'b');
    expect(stroke(on('b'), [])).toEqual({ type: 'tap', ride: 'b', where: 'bay' });
  });
});
