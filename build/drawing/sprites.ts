import { buildFlat, isFlat } from '../../art/flats/catalog.ts';
import type { Flat, Layer } from '../../art/flats/flat.ts';
import { buildModel, type Models } from '../../art/models/catalog.ts';
import { LIVERY_TONES } from '../../art/palette.ts';
import { type Drawing, type Mark, marksOf } from '../../art/pen.ts';
import { type Point, TURN } from '../../art/projection.ts';
import { bake } from '../../art/solid/bake.ts';
import { applyLivery, type Baked } from '../../art/solid/baked.ts';
import { type Bitmap, boundsOf, premultiply, type Sprite, stamp } from './bitmap.ts';
import { group, renderSvg, tag } from './svg.ts';

/** The fewest pixels a unit. Art is shown at no less than half its density, where four-pixel blending stays smooth. */
const MIN_DENSITY = 2;

/** Draws the game's own figures on a bitmap, keeping each model once it is baked. */
export class Sprites {
  readonly #models = new Map<string, Baked>();
  readonly #painted = new Map<string, Sprite>();
  readonly #flats = new Map<string, Sprite>();

  readonly #extras: Partial<Models>;

  /** `extras` are the models that it needs beyond a board's. */
  constructor(extras: Partial<Models> = {}) {
    this.#extras = extras;
  }

  draw(target: Bitmap, drawing: Drawing): void {
    for (const mark of marksOf(drawing)) stamp(target, this.#spriteOf(mark), mark);
  }

  /** One mark on a clear bitmap, and where that bitmap's corner lies from the mark's place. */
  alone(mark: Mark): Bitmap & Point {
    const sprite = this.#spriteOf(mark);
    const { left, right, top, bottom } = boundsOf(sprite, { ...mark, x: 0, y: 0 });
    const [width, height] = [right - left, bottom - top];
    const bitmap = { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
    stamp(bitmap, sprite, { ...mark, x: -left, y: -top });
    return { ...bitmap, x: left, y: top };
  }

  #spriteOf({ art, livery, scaleX }: Mark): Sprite {
    const density = Math.max(MIN_DENSITY, Math.round(Math.abs(scaleX)));
    const key = `${art.join()} ${density}`;
    if (isFlat(art)) return remembered(this.#flats, key, () => flatSprite(buildFlat(art), density));
    return remembered(this.#painted, `${key} ${livery}`, () => {
      const baked = remembered(this.#models, key, () =>
        bake(buildModel(art, art[0] in this.#extras ? this.#extras : undefined), density),
      );
      return { ...baked, pixels: premultiply(applyLivery(baked, LIVERY_TONES[livery])) };
    });
  }
}

export function remembered<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = values.get(key) ?? make();
  values.set(key, value);
  return value;
}

function flatSprite({ halfWidth, halfHeight, layers }: Flat, density: number): Sprite {
  const [originX, originY] = [Math.ceil(halfWidth * density) + 1, Math.ceil(halfHeight * density) + 1];
  const box = { x: -originX, y: -originY, width: 2 * originX, height: 2 * originY };
  return {
    ...renderSvg(group(`scale(${density})`, ...layers.map(layerSvg)), box),
    originX,
    originY,
    density,
  };
}

export function layerSvg(
  { path, fill, stroke, strokeWidth, x = 0, y = 0, scale = 1, rotation = 0 }: Layer,
  index: number,
): string {
  const transform = `translate(${x} ${y}) scale(${scale}) rotate(${(rotation / TURN) * 360})`;
  const shape = { d: path, transform, stroke, 'stroke-width': strokeWidth, 'paint-order': 'stroke' };
  if (typeof fill !== 'object') return tag('path', { ...shape, fill: fill ?? 'none' });

  const id = `glow-${index}`;
  const stops = fill.colors.map((color, at) =>
    tag('stop', { offset: at / (fill.colors.length - 1), 'stop-color': color }),
  );
  const circle = { id, cx: fill.x, cy: fill.y, r: fill.radius, gradientUnits: 'userSpaceOnUse' };
  return tag('radialGradient', circle, ...stops) + tag('path', { ...shape, fill: `url(#${id})` });
}
