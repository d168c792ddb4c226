import { describe, expect, it } from 'vitest';
import { buildModel } from '../../../../../../art/models/catalog.ts';
import { marksOf } from '../../../../../../art/pen.ts';
import { bake } from '../../../../../../art/solid/bake.ts';
import { Gestures } from '../../../../../../client/games/park/board/scene/gestures.ts';
import { centreOf, distanceTo, toPixels } from '../../../../../../client/games/park/board/scene/layout.ts';
import { footprint } from '../../../../../../engine/park/geometry.ts';
import { DIRECTIONS, RIDE_KINDS } from '../../../../../../engine/park/pieces.ts';
import { campaign, SCREENS, sceneOf } from './support.ts';

const baked = new Map();

function pixelsOf(art) {
  if (!baked.has(`${art}`)) baked.set(`${art}`, bake(buildModel(art), 1.5));
  return baked.get(`${art}`);
}

function covers({ mark: { x, y, scaleX, scaleY }, pixels }, point) {
  const { width, height, fixed, originX, originY, density } = pixels;
  const column = Math.floor(originX + ((point.x - x) / scaleX) * density);
  const row = Math.floor(originY + ((point.y - y) / scaleY) * density);
  return (
    column >= 0 && column < width && row >= 0 && row < height && fixed[(row * width + column) * 4 + 3] > 230
  );
}

/** Taps all over the depot, and compares each answer with the toy whose baked pixels are on top there. */
function tapAllOver(board, screen) {
  const { scene } = sceneOf(board, { screen });
  const gestures = new Gestures(scene);
  const boxOf = (id) => toPixels(scene.layout, scene.boxOf(id));
  const toys = marksOf(scene.draw)
    .filter(({ art }) => art[0] === 'toy')
    .map((mark) => ({
      mark,
      pixels: pixelsOf(mark.art),
      id: board.rides.find(({ id }) => distanceTo(boxOf(id), mark) === 0).id,
    }));
  const seenAt = (point) => toys.findLast((toy) => covers(toy, point))?.id;
  // Nobody can aim within 3 units of an outline, which is a twelfth of a cell.
  const margin = 3 * toys[0].mark.scaleX;

  const depot = toPixels(scene.layout, scene.layout.depot);
  const result = { wrong: [], onOverhang: 0 };
  for (let x = depot.x; x < depot.x + depot.width; x += 3) {
    for (let y = depot.y; y < depot.y + depot.height; y += 1.5) {
      const seen = seenAt({ x, y });
      if (!seen || [-margin, margin].some((shift) => seenAt({ x, y: y + shift }) !== seen)) continue;
      if (distanceTo(boxOf(seen), { x, y }) > 0) result.onOverhang++;
      if (gestures.tapAt({ x, y })?.ride !== seen) result.wrong.push({ x, y, seen });
    }
  }
  for (const { id } of board.rides) expect(gestures.tapAt(centreOf(boxOf(id))).ride).toBe(id);
  return result;
}

/** A ride with a coaster standing right behind it. */
function inFrontOfCoaster(kind, dir, rail) {
  const rides = [
    { id: 'a', kind: 'coaster', color: 'R', at: [0, 0], dir: 'left' },
    { id: 'b', kind, color: 'B', at: [0, 1], dir, rail },
  ];
  return { ...campaign[0], cols: 5, rows: 1 + footprint(rides[1]).rows, rides, obstacles: [] };
}

describe('a tap goes to the ride that is seen under the finger', () => {
  it.each(RIDE_KINDS)('where a %s stands in front of another ride', (kind) => {
    for (const dir of DIRECTIONS) {
      for (const rail of [false, true]) {
        expect(tapAllOver(inFrontOfCoaster(kind, dir, rail), SCREENS.phone).wrong, dir).toEqual([]);
      }
    }
  });

  it.each(['phone', 'small'])('on a packed board, on a %s screen', (screen) => {
    const { wrong, onOverhang } = tapAllOver(campaign[57], SCREENS[screen]);
    expect(wrong).toEqual([]);
    expect(onOverhang).toBeGreaterThan(10);
  });
});
