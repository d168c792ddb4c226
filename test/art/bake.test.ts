import { describe, expect, it } from 'vitest';
import { parseHex } from '../../art/color.ts';
import { LIVERY_TONES } from '../../art/palette.ts';
import { GROUND } from '../../art/projection.ts';
import { bake } from '../../art/solid/bake.ts';
import { applyLivery } from '../../art/solid/baked.ts';
import { glowing, livery } from '../../art/solid/paint.ts';
import { ball, box, cylinder } from '../../art/solid/primitives.ts';

function painter(model, color = 'B') {
  const baked = bake(model, 2);
  const pixels = applyLivery(baked, LIVERY_TONES[color]);
  return (x, y) => {
    const at = (Math.floor(baked.originY + y * 2) * baked.width + Math.floor(baked.originX + x * 2)) * 4;
    return [...pixels.slice(at, at + 4)];
  };
}

describe('baking', () => {
  const sphere = { solid: ball([0, 0, 0], 20, livery()) };

  it('lights from the upper left', () => {
    const at = painter(sphere);
    expect(at(-11, -9)[1]).toBeGreaterThan(at(11, 9)[1] + 50);
  });

  it('outlines in the ink of whichever livery is applied', () => {
    for (const color of ['B', 'Y']) {
      expect(painter(sphere, color)(20.25, 0)).toEqual([...parseHex(LIVERY_TONES[color].ink), 255]);
    }
  });

  it('hides what is behind, in whichever order it was built', () => {
    const [near, far] = [ball([0, 22, 9.6], 6, glowing('#FF0000')), ball([0, 0, 0], 12, glowing('#00FF00'))];
    for (const solid of [
      [near, far],
      [far, near],
    ]) {
      const [red, green] = painter({ solid })(0, 0);
      expect(red).toBeGreaterThan(green + 150);
    }
  });

  it('lets one part shade another, down and to the right of it', () => {
    const deck = box(120, 80, 0, 10, livery());
    const at = painter({ solid: [deck, cylinder(8, 10, 50, livery())], camera: GROUND });
    expect(at(12, 3)[1]).toBeLessThan(at(-12, 3)[1] - 25);
  });

  it('casts a shadow on the ground only when asked', () => {
    const solid = [ball([0, 0, 30], 8, livery()), ball([-20, 20, 0], 1, livery())];
    expect(painter({ solid, shadow: 0.4 })(7.5, 3.5)[3]).toBeCloseTo(0.4 * 255, -1);
    expect(painter({ solid })(7.5, 3.5)[3]).toBe(0);
  });
});
