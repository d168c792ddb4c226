import { describe, expect, it } from 'vitest';
import { drawDepotRide, sizeOf } from '../../art/figures/depot-ride.ts';
import { isFlat } from '../../art/flats/catalog.ts';
import { buildModel } from '../../art/models/catalog.ts';
import { marksOf } from '../../art/pen.ts';
import { bake } from '../../art/solid/bake.ts';
import { DIRECTIONS, RIDE_KINDS } from '../../engine/park/pieces.ts';

const baked = new Map();

/** How far the solid part of a mark reaches from the figure's middle, across and down. Shadows are never solid. */
function reachOf({ art, x, y, scaleX, scaleY }) {
  if (!baked.has(`${art}`)) baked.set(`${art}`, bake(buildModel(art), 1.5));
  const { width, height, fixed, originX, originY, density } = baked.get(`${art}`);
  const reach = { x: 0, y: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (fixed[pixel * 4 + 3] < 230) continue;
    reach.x = Math.max(reach.x, Math.abs(x + (((pixel % width) + 0.5 - originX) / density) * scaleX));
    reach.y = Math.max(
      reach.y,
      Math.abs(y + ((Math.floor(pixel / width) + 0.5 - originY) / density) * scaleY),
    );
  }
  return reach;
}

const looks = RIDE_KINDS.flatMap((kind) =>
  DIRECTIONS.flatMap((dir) => [false, true].map((rail) => ({ kind, dir, rail, livery: 'R', lock: 0 }))),
);

describe('a ride in the depot', () => {
  it.each(looks)('stays inside its own cells: $kind, $dir, rail $rail', (look) => {
    const { width, height } = sizeOf(look);
    const reaches = marksOf((pen) => drawDepotRide(pen, look))
      .filter(({ art }) => !isFlat(art))
      .map(reachOf);
    // Trailers are drawn 2 units inside their cells, so that much may reach over the line and still hide nothing.
    expect(Math.max(...reaches.map(({ x }) => x))).toBeLessThan(width / 2 + 2);
    expect(Math.max(...reaches.map(({ y }) => y))).toBeLessThan(height / 2 + 2);
  });

  it('always shows its arrow and its shape, over its model and even when locked', () => {
    for (const look of looks.flatMap((each) => [each, { ...each, lock: 12 }])) {
      const names = marksOf((pen) => drawDepotRide(pen, look)).map(({ art }) =>
        isFlat(art) ? art[0] : 'model',
      );
      const over = names.slice(names.lastIndexOf('model') + 1);
      expect(over).toContain('arrow');
      expect(over.includes('badge') || over.includes('shape')).toBe(true);
    }
  });
});
