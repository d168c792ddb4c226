import { buildFlat, isFlat } from '../../art/flats/catalog.ts';
import type { Flat, Layer } from '../../art/flats/flat.ts';
import { buildModel } from '../../art/models/catalog.ts';
import { LIVERY_TONES } from '../../art/palette.ts';
import { type Drawing, type Mark, marksOf } from '../../art/pen.ts';
import { TURN } from '../../art/projection.ts';
import { bake } from '../../art/solid/bake.ts';
import { applyLivery, type Baked } from '../../art/solid/baked.ts';
import { type Bitmap, premultiply, type Sprite, stamp } from './bitmap.ts';
import { group, renderSvg, tag } from './svg.ts';

/** Pixels a unit. Cards show the art at between half this and a little more, where four-pixel blending stays smooth. */
const DENSITY = 2;
/** Nine liveries of every model would be too much to keep. This many are about 10 MB. */
const MAX_PAINTED = 200;

/** Draws the game's own figures on a bitmap, keeping each model once it is baked. */
export class Sprites {
  readonly #models = new Map<string, Baked>();
  readonly #painted = new Map<string, Sprite>();
  readonly #flats = new Map<string, Sprite>();

  draw(target: Bitmap, drawing: Drawing): void {
    if (this.#painted.size > MAX_PAINTED) this.#painted.clear();
    for (const mark of marksOf(drawing)) stamp(target, this.#spriteOf(mark), mark);
  }

  #spriteOf({ art, livery }: Mark): Sprite {
    const key = art.join();
    if (isFlat(art)) return remembered(this.#flats, key, () => flatSprite(buildFlat(art)));
    return remembered(this.#painted, `${key} ${livery}`, () => {
      const baked = remembered(this.#models, key, () => bake(buildModel(art), DENSITY));
      return { ...baked, pixels: premultiply(applyLivery(baked, LIVERY_TONES[livery])) };
    });
  }
}

export function remembered<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = values.get(key) ?? make();
  values.set(key, value);
  return value;
}

function flatSprite({ halfWidth, halfHeight, layers }: Flat): Sprite {
  const [originX, originY] = [Math.ceil(halfWidth * DENSITY) + 1, Math.ceil(halfHeight * DENSITY) + 1];
  const box = { x: -originX, y: -originY, width: 2 * originX, height: 2 * originY };
  return {
    ...renderSvg(group(`scale(${DENSITY})`, ...layers.map(layerSvg)), box),
    originX,
    originY,
    density: DENSITY,
  };
}

function layerSvg(
  { path, fill, stroke, strokeWidth, y = 0, scale = 1, rotation = 0 }: Layer,
  index: number,
): string {
  const transform = `translate(0 ${y}) scale(${scale}) rotate(${(rotation / TURN) * 360})`;
  const shape = { d: path, transform, stroke, 'stroke-width': strokeWidth, 'paint-order': 'stroke' };
  if (typeof fill !== 'object') return tag('path', { ...shape, fill: fill ?? 'none' });

  const id = `glow-${index}`;
  const stops = fill.colors.map((color, at) =>
    tag('stop', { offset: at / (fill.colors.length - 1), 'stop-color': color }),
  );
  const circle = { id, cx: fill.x, cy: fill.y, r: fill.radius, gradientUnits: 'userSpaceOnUse' };
  return tag('radialGradient', circle, ...stops) + tag('path', { ...shape, fill: `url(#${id})` });
}
