import { describe, expect, it } from 'vitest';
import { Gestures, HOLD_MS } from '../../../../../../client/games/park/board/scene/gestures.ts';
import { centreOf, toPixels } from '../../../../../../client/games/park/board/scene/layout.ts';
import { hasClearPath, slideRange } from '../../../../../../engine/park/depot.ts';
import { formatMove } from '../../../../../../engine/park/moves.ts';
import worked from '../../../../../engine/park/cases/park.json';
import { campaign, play, SCREENS, sceneOf } from './support.ts';

/** On this board ride a is plain, and rail ride b has two free cells to its right. */
function setUp() {
  const { scene } = sceneOf(worked.levels.rail);
  const gestures = new Gestures(scene);
  const boxOf = (ride) => toPixels(scene.layout, scene.boxOf(ride));
  const cell = boxOf('b').width / 2;
  const stroke = (start, offsets, mayDrag = true) => {
    const at = (offset) => ({ x: start.x + offset, y: start.y });
    gestures.press(1, start, 0, mayDrag);
    for (const offset of offsets) gestures.move(1, at(offset));
    return gestures.release(1, at(offsets.at(-1) ?? 0), 0);
  };
  return { scene, gestures, boxOf, cell, stroke, on: (ride) => centreOf(boxOf(ride)) };
}

describe('gestures', () => {
  it('takes a trembling finger for a tap', () => {
    const { stroke, on } = setUp();
    expect(stroke(on('b'), [3, -4, 6])).toEqual({ type: 'tap', ride: 'b', where: 'depot' });
  });

  it('takes a long press for a look, which sends nothing even if the page was too busy to show it', () => {
    const { gestures, on } = setUp();
    gestures.press(1, on('a'), 0, true);
    gestures.hold(1, 0);
    gestures.move(1, { ...on('a'), x: on('a').x + 30 });
    expect(gestures.held).toBe('a');
    expect([gestures.release(1, on('a'), HOLD_MS), gestures.held]).toEqual([undefined, undefined]);

    gestures.press(1, on('a'), 1000, true);
    gestures.hold(1, 0);
    expect(gestures.held).toBeUndefined();
    expect(gestures.release(1, on('a'), 1000 + HOLD_MS)).toBeUndefined();
    gestures.press(1, on('a'), 1500, true);
    expect(gestures.release(1, on('a'), 1499 + HOLD_MS)).toMatchObject({ type: 'tap', ride: 'a' });
  });

  it('lets a hold turn into a drag', () => {
    const { gestures, on, cell } = setUp();
    const to = { ...on('b'), x: on('b').x + cell };
    gestures.press(1, on('b'), 0, true);
    gestures.hold(1, 0);
    gestures.move(1, to);
    expect(gestures.held).toBeUndefined();
    expect(gestures.release(1, to, 2000)).toEqual({ type: 'slide', ride: 'b', distance: 1 });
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
    gestures.press(1, on('b'), 0, true);
    gestures.move(1, end);
    expect(scene.actors.depot.get('b').drag).toBeCloseTo(1);
    gestures.cancel(1);
    expect(scene.actors.depot.get('b').drag).toBeUndefined();
    expect(gestures.release(1, end, 0)).toBeUndefined();
  });

  it('finds a ride in its bay before the picture has brought it there', () => {
    const { scene, stroke, on } = setUp();
    play(scene, 'b');
    expect(stroke(on('b'), [])).toEqual({ type: 'tap', ride: 'b', where: 'bay' });
  });
});

/** Taps a scene, and plays the move that results. */
function tapper(scene) {
  const gestures = new Gestures(scene);
  return (point, atMs, maySlide = true) => {
    gestures.press(1, point, atMs, maySlide);
    const gesture = gestures.release(1, point, atMs + 40);
    if (gesture?.type === 'slide') play(scene, formatMove(gesture));
    else if (gesture?.where === 'depot') play(scene, gesture.ride);
    return gesture;
  };
}

describe('a double tap', () => {
  it('never reaches a second ride, wherever on a ride it lands', () => {
    const strays = [];
    for (const level of [4, 12, 20, 34, 60].map((number) => campaign[number - 1])) {
      const { scene } = sceneOf(level, { screen: SCREENS.small });
      const { state } = scene;
      for (const { id } of state.depot.filter((ride) => hasClearPath(state, ride))) {
        scene.state = state;
        const { x, y, width, height } = toPixels(scene.layout, scene.boxOf(id));
        for (let step = 0; step < 25; step++) {
          const at = { x: x + (width * ((step % 5) + 0.5)) / 5, y: y + (height * (step + 0.5)) / 25 };
          const tap = tapper(sceneOf(level, { screen: SCREENS.small }).scene);
          const [first, second] = [tap(at, 0), tap({ x: at.x + 4, y: at.y - 6 }, 120)];
          if (second && second.ride !== first.ride) strays.push(`${level.id}: ${first.ride}, ${second.ride}`);
        }
      }
    }
    expect(strays).toEqual([]);
  });

  it('is not mistaken for quick play: every send of the campaign is taken 100 ms after the last', () => {
    for (const level of campaign) {
      const { scene } = sceneOf(level, { screen: SCREENS.small });
      const tap = tapper(scene);
      for (const [index, word] of level.solution.split(' ').entries()) {
        const box = scene.boxOf(word);
        if (!box) play(scene, word);
        else expect(tap(centreOf(toPixels(scene.layout, box)), index * 100)?.ride).toBe(word);
      }
    }
  });
});

describe('a chevron', () => {
  it('slides its ride one cell, and a double tap on it does not send the ride as well', () => {
    let chevrons = 0;
    for (const level of campaign) {
      const { scene: opening } = sceneOf(level);
      const marks = [];
      const pen = { stamp: (_, at) => marks.push(toPixels(opening.layout, { ...at, width: 0, height: 0 })) };
      opening.hints.drawSlideArrows(pen, opening.state, () => true);
      const slides = opening.state.depot.flatMap((ride) =>
        Object.values(slideRange(opening.state, ride)).flatMap((cells) =>
          cells === 0 ? [] : { type: 'slide', ride: ride.id, distance: Math.sign(cells) },
        ),
      );
      for (const [index, at] of marks.entries()) {
        const tap = tapper(sceneOf(level).scene);
        expect(tap(at, -1000, false)?.type).not.toBe('slide');
        const fresh = tapper(sceneOf(level).scene);
        expect([fresh(at, 0), fresh(at, 120)]).toEqual([slides[index], undefined]);
        chevrons++;
      }
    }
    expect(chevrons).toBeGreaterThan(20);
  });
});
