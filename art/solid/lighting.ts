import { clamp, times } from '../math.ts';
import { type Camera, GROUND, TURN, type Vec3 } from '../projection.ts';
import type { Mesh } from './mesh.ts';
import { NOTHING, type Surfaces } from './raster.ts';
import { Sunlight } from './sunlight.ts';
import { normalize } from './vector.ts';

/** The outline's width, in units. */
export const OUTLINE = 1.1;

/** How far above a sample the lighting looks for something that shades it, in units. */
const SHADE_REACH = 3.6;

/** A patch this much nearer than its neighbour is outlined against it; patches that touch are not. */
const OUTLINE_GAP = 2.2;

/** Walls darken from this height down to the ground. */
const FOOT = 9;

/** Lights the samples of one model. Each method takes the index of a sample. */
export class Lighting {
  private readonly light: Vec3;
  private readonly halfway: Vec3;
  /** How much light shows a paint's base tone: that on a trailer's deck, or on the front of what is upright. */
  private readonly neutral: number;
  /** Only for the ground's camera: the upright one sees few level surfaces for a shadow to fall on. */
  private readonly sunlight: Sunlight | undefined;
  private readonly outlineTaps: Int32Array;
  private readonly innerTaps: Int32Array;
  private readonly shadeTaps: Int32Array;

  constructor(
    private readonly surfaces: Surfaces,
    mesh: Mesh,
    camera: Camera,
  ) {
    this.sunlight = camera === GROUND ? new Sunlight(surfaces, mesh) : undefined;
    this.light = normalize(camera === GROUND ? [-0.5, -0.52, 0.69] : [-0.52, -0.44, 0.73]);
    this.neutral = camera === GROUND ? 0.84 : 0.6;
    this.halfway = normalize([this.light[0], this.light[1], this.light[2] + 1]);

    const { width, density } = surfaces.window;
    const tap = (x: number, y: number): number => Math.round(y * density) * width + Math.round(x * density);
    const ring = (count: number, radius: number): Int32Array =>
      Int32Array.from(
        times(count, (step) =>
          tap(Math.cos((step / count) * TURN) * radius, Math.sin((step / count) * TURN) * radius),
        ),
      );
    this.outlineTaps = ring(8, OUTLINE);
    this.innerTaps = ring(4, OUTLINE * 0.6);
    this.shadeTaps = Int32Array.from(
      times(3, (step) => tap(-0.45 * (step + 1), (-SHADE_REACH * (step + 1)) / 3)),
    );
  }

  /** Whether the pixel that starts at this sample is of one paint, with no other patch near enough to outline it. */
  isPlain(first: number): boolean {
    const { patch, paint, window } = this.surfaces;
    const own = patch[first];
    const last = first + window.width + 1;
    if (patch[last] !== own || paint[last] !== paint[first]) return false;
    const taps = own === NOTHING ? this.outlineTaps : this.innerTaps;
    for (let step = 0; step < taps.length; step++) {
      const tap = taps[step] ?? 0;
      if (this.patchAt(first + tap) !== own || this.patchAt(last + tap) !== own) return false;
    }
    return true;
  }

  /** The neighbouring sample whose outline covers this one, or −1. */
  outlinedBy(index: number): number {
    const taps = this.surfaces.patch[index] === NOTHING ? this.outlineTaps : this.innerTaps;
    for (let step = 0; step < taps.length; step++) {
      const other = index + (taps[step] ?? 0);
      if (this.standsOver(other, index, OUTLINE_GAP)) return other;
    }
    return -1;
  }

  /**
   * 1 is the light tone, 0 the base, −1 the shade and −2 the ink, before the paint's own settings are applied.
   */
  tone(index: number): number {
    const lit = this.facing(index, this.light) - this.neutral;
    const tone = lit > 0 ? (lit / (1 - this.neutral)) ** 2 * 0.6 : lit * 1.05;
    if (!this.sunlight) return tone - this.occlusion(index) * 0.5;

    const height = this.sunlight.heightOf(index);
    // A wall that faces away from the sun is dark already, so only what is lit takes a shadow.
    const sunny = clamp(1 + lit * 2.5, 0, 1);
    const shadow = sunny > 0 ? sunny * this.sunlight.shadowAt(index, height) : 0;
    const foot = clamp(1 - height / FOOT, 0, 1);
    return tone * 1.2 - shadow * 0.65 - this.sunlight.creaseAt(index) * 0.55 - foot * 0.4;
  }

  /** The strength of the highlight, from 0 to 1. */
  highlight(index: number): number {
    return clamp((this.facing(index, this.halfway) - 0.955) / 0.035, 0, 1);
  }

  private facing(index: number, direction: Vec3): number {
    const x = this.surfaces.normalX[index] ?? 0;
    const y = this.surfaces.normalY[index] ?? 0;
    return x * direction[0] + y * direction[1] + Math.sqrt(Math.max(0, 1 - x * x - y * y)) * direction[2];
  }

  /** How much nearer patches between the sample and the light shade it, from 0 to 1. */
  private occlusion(index: number): number {
    let shaded = 0;
    for (let step = 0; step < this.shadeTaps.length; step++) {
      if (this.standsOver(index + (this.shadeTaps[step] ?? 0), index, 1 + step)) shaded++;
    }
    return shaded / this.shadeTaps.length;
  }

  /** Whether `other` shows another patch, nearer by more than `gap`. */
  private standsOver(other: number, index: number, gap: number): boolean {
    const { depth, patch } = this.surfaces;
    const over = this.patchAt(other);
    return over !== NOTHING && over !== patch[index] && (depth[other] ?? 0) > (depth[index] ?? 0) + gap;
  }

  /** Reading past the end of a typed array would drop the whole loop out of optimised code. */
  private patchAt(index: number): number {
    const { patch } = this.surfaces;
    return index >= 0 && index < patch.length ? (patch[index] ?? NOTHING) : NOTHING;
  }
}
