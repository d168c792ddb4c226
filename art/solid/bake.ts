import { parseHex } from '../color.ts';
import { clamp } from '../math.ts';
import { type Camera, UPRIGHT } from '../projection.ts';
import { type Baked, toneList } from './baked.ts';
import { Lighting, OUTLINE } from './lighting.ts';
import { type Mesh, meshOf } from './mesh.ts';
import { EMPTY, rasterize, type Window } from './raster.ts';
import { castShadow, SHADOW_BLUR, shadowOf } from './shadow.ts';
import type { Solid } from './solid.ts';

export interface Model {
  readonly solid: Solid;
  /** `UPRIGHT` unless given. */
  readonly camera?: Camera;
  /** How dark its shadow on the ground is, from 0 (none, unless given) to 1. */
  readonly shadow?: number;
}

/** Each pixel is the mean of this many samples across and down. */
const SAMPLES = 2;
const SHADOW_COLOR = parseHex('#2A1C5C');
/** A model is this much lighter at its top than at its foot, which keeps wide faces from looking flat. */
const SHEEN = 0.34;
/** The running sums of a pixel: red, green, blue and alpha of fixed paint, then the four livery tones. */
const CHANNELS = 8;

/** Lights a model and paints it with its outline and shadow, at `density` pixels a unit. */
export function bake({ solid, camera = UPRIGHT, shadow = 0 }: Model, density: number): Baked {
  const mesh = meshOf(solid, camera);
  const window = windowAround(mesh, shadow > 0 ? camera : undefined, density);
  const sums = sumSamples(mesh, camera, window);
  const shade = shadow > 0 ? castShadow(mesh, camera, window) : undefined;

  const { width, height } = window;
  const fixed = new Uint8ClampedArray(width * height * 4);
  const livery = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const cover = (sums[pixel * CHANNELS + 3] ?? 0) / SAMPLES ** 2;
    const shadowCover = (shade?.[pixel] ?? 0) * shadow * (1 - cover);
    for (let channel = 0; channel < 4; channel++) {
      const own = (sums[pixel * CHANNELS + channel] ?? 0) / SAMPLES ** 2;
      fixed[pixel * 4 + channel] =
        channel < 3 ? own + shadowCover * (SHADOW_COLOR[channel] ?? 0) : (cover + shadowCover) * 255;
      livery[pixel * 4 + channel] = ((sums[pixel * CHANNELS + 4 + channel] ?? 0) / SAMPLES ** 2) * 255;
    }
  }
  return {
    width,
    height,
    density,
    originX: -window.left * density,
    originY: -window.top * density,
    fixed,
    livery,
  };
}

function windowAround({ vertices }: Mesh, shadowCamera: Camera | undefined, density: number): Window {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number, margin: number): void => {
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  };
  for (const vertex of vertices) {
    include(vertex.x, vertex.y, OUTLINE + 1 / density);
    const shadow = shadowCamera && shadowOf(vertex, shadowCamera);
    if (shadow) include(shadow.x, shadow.y, SHADOW_BLUR);
  }
  const [column, row] = [Math.floor(left * density), Math.floor(top * density)];
  const [width, height] = [Math.ceil(right * density) - column, Math.ceil(bottom * density) - row];
  return { left: column / density, top: row / density, width, height, density };
}

function sumSamples(mesh: Mesh, camera: Camera, pixels: Window): Float32Array {
  const [width, height] = [pixels.width * SAMPLES, pixels.height * SAMPLES];
  const surfaces = rasterize(mesh, { ...pixels, width, height, density: pixels.density * SAMPLES });
  const lighting = new Lighting(surfaces, camera);
  const paints = mesh.paints.map(({ tones, bias, gloss, relief }) => ({
    colors: tones === 'livery' ? undefined : Float32Array.from(toneList(tones).flat()),
    bias,
    gloss,
    relief,
  }));
  const sums = new Float32Array(pixels.width * pixels.height * CHANNELS);

  /** Adds a share of tone 0 to 3 (light, base, shade, ink). */
  const addTone = (at: number, colors: Float32Array | undefined, tone: number, share: number): void => {
    if (!colors) sums[at + 4 + tone] = (sums[at + 4 + tone] ?? 0) + share;
    else addColor(at, colors[tone * 3] ?? 0, colors[tone * 3 + 1] ?? 0, colors[tone * 3 + 2] ?? 0, share);
  };
  const addColor = (at: number, red: number, green: number, blue: number, share: number): void => {
    sums[at] = (sums[at] ?? 0) + red * share;
    sums[at + 1] = (sums[at + 1] ?? 0) + green * share;
    sums[at + 2] = (sums[at + 2] ?? 0) + blue * share;
  };

  for (let row = 0; row < height; row++) {
    const sheen = SHEEN * (0.42 - row / height);
    for (let column = 0; column < width; column++) {
      const index = row * width + column;
      const outliner = lighting.outlinedBy(index);
      const covered = surfaces.depth[index] !== EMPTY;
      if (!covered && outliner < 0) continue;
      const at = (Math.floor(row / SAMPLES) * pixels.width + Math.floor(column / SAMPLES)) * CHANNELS;
      sums[at + 3] = (sums[at + 3] ?? 0) + 1;

      const ink = outliner < 0 ? 0 : covered ? 0.7 : 1;
      if (ink > 0) addTone(at, paints[surfaces.paint[outliner] ?? 0]?.colors, 3, ink);
      const paint = paints[surfaces.paint[index] ?? 0];
      if (!covered || !paint) continue;
      const tone = clamp((lighting.tone(index) + sheen) * paint.relief + paint.bias, -1, 1);
      const white = lighting.highlight(index) * paint.gloss * (1 - ink);
      const rest = 1 - ink - white;
      if (white > 0) addColor(at, 255, 253, 245, white);
      addTone(at, paint.colors, 1, rest * (1 - Math.abs(tone)));
      addTone(at, paint.colors, tone > 0 ? 0 : 2, rest * Math.abs(tone));
    }
  }
  return sums;
}
