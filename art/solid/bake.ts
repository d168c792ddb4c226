import { clamp } from '../math.ts';
import { type Camera, UPRIGHT } from '../projection.ts';
import type { Baked } from './baked.ts';
import { Lighting, OUTLINE } from './lighting.ts';
import { type Mesh, meshOf } from './mesh.ts';
import { Mixer } from './mixer.ts';
import type { Paint } from './paint.ts';
import { NOTHING, rasterize, type Surfaces, type Window } from './raster.ts';
import { castShadow, SHADOW_BLUR, shadowOf } from './shadow.ts';
import type { Solid } from './solid.ts';

export interface Model {
  readonly solid: Solid;
  /** `UPRIGHT` unless given. */
  readonly camera?: Camera;
  /** How dark its shadow on the ground is, from 0 (none, unless given) to 1. */
  readonly shadow?: number;
}

/** A model is this much lighter at its top than at its foot, which keeps wide faces from looking flat. */
const SHEEN = 0.3;
/** How strongly an outline shows where it lies over another part of the model. */
const INNER_INK = 0.5;

/** The deepest shade goes halfway from the shade tone to the ink. */
const DARKEST = -1.5;

/** Lights a model and paints it with its outline and shadow, at `density` pixels a unit. */
export function bake({ solid, camera = UPRIGHT, shadow = 0 }: Model, density: number): Baked {
  const mesh = meshOf(solid, camera);
  const window = windowAround(mesh, shadow > 0 ? camera : undefined, density);
  const { width, height, left, top } = window;
  const baked: Baked = {
    width,
    height,
    density,
    originX: -left * density,
    originY: -top * density,
    fixed: new Uint8ClampedArray(width * height * 4),
    livery: new Uint8ClampedArray(width * height * 4),
  };
  // Two samples across and down smooth the edges.
  const surfaces = rasterize(mesh, { left, top, width: width * 2, height: height * 2, density: density * 2 });
  const shader = new Shader(surfaces, mesh.paints, new Lighting(surfaces, mesh, camera));
  const shade = shadow > 0 ? castShadow(mesh, camera, window, shadow) : new Float32Array(width * height);
  for (let row = 0; row < height; row++) shader.paintRow(baked, row, shade);
  return baked;
}

class Shader {
  private readonly mixer: Mixer;
  private sheen = 0.5;

  constructor(
    private readonly surfaces: Surfaces,
    private readonly paints: readonly Paint[],
    private readonly lighting: Lighting,
  ) {
    this.mixer = new Mixer(paints);
  }

  paintRow(baked: Baked, row: number, shade: Float32Array): void {
    const { width, height } = baked;
    this.sheen = SHEEN * (0.45 - row / height);
    for (let column = 0; column < width; column++) {
      const first = row * width * 4 + column * 2;
      // Most pixels are far from any edge, and there one sample is as good as four.
      if (!this.lighting.isPlain(first)) {
        this.addSample(first);
        this.addSample(first + 1);
        this.addSample(first + width * 2);
        this.addSample(first + width * 2 + 1);
      } else if (this.surfaces.patch[first] !== NOTHING) {
        this.addSurface(first, 1);
      }
      this.mixer.writePixel(baked, row * width + column, shade[row * width + column] ?? 0);
    }
  }

  private addSample(index: number): void {
    const covered = this.surfaces.patch[index] !== NOTHING;
    const outliner = this.lighting.outlinedBy(index);
    const ink = outliner < 0 ? 0 : covered ? INNER_INK : 1;
    if (ink > 0) this.mixer.addInk(this.surfaces.paint[outliner] ?? 0, ink / 4);
    if (covered) this.addSurface(index, (1 - ink) / 4);
  }

  private addSurface(index: number, share: number): void {
    const used = this.surfaces.paint[index] ?? 0;
    const paint = this.paints[used];
    if (!paint) return;
    const tone = clamp((this.lighting.tone(index) + this.sheen) * paint.relief + paint.bias, DARKEST, 1);
    this.mixer.addLit(used, tone, this.lighting.highlight(index) * paint.gloss, share);
  }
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
    include(vertex.x, vertex.y, OUTLINE + 1.5 / density);
    const shadow = shadowCamera && shadowOf(vertex, shadowCamera);
    if (shadow) include(shadow.x, shadow.y, SHADOW_BLUR);
  }
  const [column, row] = [Math.floor(left * density), Math.floor(top * density)];
  const [width, height] = [
    (Math.ceil(right * density) - column) | 0,
    (Math.ceil(bottom * density) - row) | 0,
  ];
  return { left: column / density, top: row / density, width, height, density };
}
