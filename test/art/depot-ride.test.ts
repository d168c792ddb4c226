import { describe, expect, it } from 'vitest';
import { drawDepotRide, OVERHANG, sizeOf } from '../../art/figures/depot-ride.ts';
import { isFlat } from '../../art/flats/catalog.ts';
import { buildModel } from '../../art/models/catalog.ts';
import { NAVY } from '../../art/palette.ts';
import { marksOf } from '../../art/pen.ts';
import { bake } from '../../art/solid/bake.ts';
import { DIRECTIONS, RIDE_KINDS, RIDE_SIZES } from '../../engine/park/pieces.ts';

const baked = new Map();

/** How far the solid part of a mark reaches from the figure's middle, across, up and down. Shadows are never solid. */
function reachOf({ art, x, y, scaleX, scaleY }) {
  if (!baked.has(`${art}`)) baked.set(`${art}`, bake(buildModel(art), 1.5));
  const { width, height, fixed, originX, originY, density } = baked.get(`${art}`);
  const reach = { x: 0, up: 0, down: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (fixed[pixel * 4 + 3] < 230) continue;
    reach.x = Math.max(reach.x, Math.abs(x + (((pixel % width) + 0.5 - originX) / density) * scaleX));
    const down = y + ((Math.floor(pixel / width) + 0.5 - originY) / density) * scaleY;
    reach.up = Math.max(reach.up, -down);
    reach.down = Math.max(reach.down, down);
  }
  return reach;
}

/** How far the ink of each sign reaches from its middle, across and down. */
const INKED = { arrow: [11, 11], shape: [8.5, 8.5], glyph: [4.2, 6.2], padlock: [12, 12] };

const looks = RIDE_KINDS.flatMap((kind) =>
  DIRECTIONS.flatMap((dir) => [false, true].map((rail) => ({ kind, dir, rail, livery: 'R', lock: 0 }))),
);

describe('a ride in the depot', () => {
  it.each(looks)('only rises above its own cells: $kind, $dir, rail $rail', (look) => {
    const { width, height } = sizeOf(look);
    const reaches = marksOf((pen) => drawDepotRide(pen, look))
      .filter(({ art }) => !isFlat(art))
      .map(reachOf);
    // Trailers are drawn 2 units inside their cells, so that much may reach over the line and still hide nothing.
    expect(Math.max(...reaches.map(({ x }) => x))).toBeLessThan(width / 2 + 2);
    expect(Math.max(...reaches.map(({ down }) => down))).toBeLessThan(height / 2 + 2);
    expect(Math.max(...reaches.map(({ up }) => up))).toBeLessThan(height / 2 + OVERHANG);
  });

  it('always shows its arrow and its shape, over its model and even when locked', () => {
    for (const look of looks.flatMap((each) => [each, { ...each, lock: 12 }])) {
      const names = marksOf((pen) => drawDepotRide(pen, look)).map(({ art }) =>
        isFlat(art) ? art[0] : 'model',
      );
      const over = names.slice(names.lastIndexOf('model') + 1);
      expect(over).toContain('arrow');
      expect(over).toContain('shape');
    }
  });

  it.each(looks)(
    'prints its seats, clear of its other signs and of any neighbour: $kind, $dir, rail $rail',
    (look) => {
      const marks = marksOf((pen) => drawDepotRide(pen, { ...look, lock: 3 }));
      const digits = marks.filter(({ art }) => art[0] === 'glyph' && art[2] === NAVY);
      expect(digits.map(({ art }) => art[1]).join('')).toBe(String(RIDE_SIZES[look.kind].seats));

      const boxOf = ({ art, x, y, scaleX, scaleY }) => ({
        name: art[0],
        x,
        y,
        across: INKED[art[0]][0] * scaleX,
        down: INKED[art[0]][1] * scaleY,
      });
      const signs = [
        ...marks.filter(({ art }) => ['arrow', 'shape', 'padlock'].includes(art[0])),
        ...digits,
      ].map(boxOf);
      for (const [index, a] of signs.entries()) {
        const covering = signs
          .slice(index + 1)
          .filter((b) => Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.down + b.down);
        expect(covering, a.name).toEqual([]);
        if (a.name !== 'padlock')
          expect(a.y + a.down, a.name).toBeLessThan(sizeOf(look).height / 2 - OVERHANG);
      }
    },
  );
});
