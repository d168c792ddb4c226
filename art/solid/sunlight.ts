import { clamp, lerp } from '../math.ts';
import { GROUND, type Point } from '../projection.ts';
import type { Mesh, Vertex } from './mesh.ts';
import { DEPTH_OFFSET, NOTHING, Scan, type Surfaces, type Window } from './raster.ts';
import { blur, SUN } from './shadow.ts';

/** Samples a unit. Shadows are soft, so a coarse map is enough, and far quicker. */
const DENSITY = 1;
/** A surface is shaded by what stands this much higher on its sunbeam. Less, and slopes would shade themselves. */
const CLEARANCE = 2.5;
const CREASE_REACH = 3;
const SPAN = GROUND.y ** 2 + GROUND.z ** 2;

/** The shadows that the parts of a model cast on each other, and the darkness in its creases, for the ground's camera. */
export class Sunlight {
  private readonly window: Window;
  /** The height of the highest thing on each sunbeam, by where the beam meets the ground. */
  private readonly highest: Float32Array;
  /** The mean depth round each place on the screen. What lies well behind it is in a crease. */
  private readonly surroundings: Float32Array;

  constructor(
    private readonly surfaces: Surfaces,
    { vertices, triangles, backs }: Mesh,
  ) {
    const tallest = vertices.reduce((most, { height }) => Math.max(most, height), 0);
    const { left, top, width, height, density } = surfaces.window;
    this.window = {
      left,
      top,
      width: Math.ceil((width / density + tallest * SUN.x) * DENSITY) + 2,
      height: Math.ceil((height / density + tallest * (GROUND.z + SUN.y)) * DENSITY) + 2,
      density: DENSITY,
    };
    const highest = new Float32Array(this.window.width * this.window.height);
    const scan = new Scan(this.window);
    for (const { a, b, c } of [...triangles, ...backs]) {
      // A whole triangle counts as high as its lowest corner, so that it never shades itself.
      const lowest = Math.min(a.height, b.height, c.height);
      if (lowest < CLEARANCE) continue;
      for (scan.begin(landing(a), landing(b), landing(c)); scan.nextRow(); ) {
        for (let at = scan.rowStart + scan.first; at < scan.rowStart + scan.end; at++) {
          if (lowest > (highest[at] ?? 0)) highest[at] = lowest;
        }
      }
    }
    this.highest = blur(highest, this.window, 1);
    this.surroundings = blur(this.coarseDepths(), this.window, CREASE_REACH * DENSITY);
  }

  /** How far a sample is above the ground. */
  heightOf(index: number): number {
    const { window, depth } = this.surfaces;
    const y = window.top + Math.floor(index / window.width) / window.density;
    return (((depth[index] ?? 0) - DEPTH_OFFSET) * GROUND.y - y * GROUND.z) / SPAN;
  }

  /** How deep in shadow a sample at this height is, from 0 to 1. */
  shadowAt(index: number, height: number): number {
    const sunbeam = this.read(this.highest, index, height * SUN.x, height * (GROUND.z + SUN.y));
    return clamp((sunbeam - height - CLEARANCE) / 4, 0, 1);
  }

  /** How deep in a crease a sample is, from 0 to 1. */
  creaseAt(index: number): number {
    const depth = (this.surfaces.depth[index] ?? 0) - DEPTH_OFFSET;
    return clamp((this.read(this.surroundings, index, 0, 0) - depth - 0.6) / 3.5, 0, 1);
  }

  /** The depth of the model, or of the ground where there is none, at each sample of the coarse window. */
  private coarseDepths(): Float32Array {
    const { window: fine, depth, patch } = this.surfaces;
    const { top, width, height } = this.window;
    const step = fine.density / DENSITY;
    const depths = new Float32Array(width * height);
    for (let row = 0; row < height; row++) {
      const ground = ((top + (row + 0.5) / DENSITY) * GROUND.z) / GROUND.y;
      const y = Math.floor((row + 0.5) * step);
      for (let column = 0; column < width; column++) {
        const x = Math.floor((column + 0.5) * step);
        const covered = x < fine.width && y < fine.height && patch[y * fine.width + x] !== NOTHING;
        depths[row * width + column] = covered ? (depth[y * fine.width + x] ?? 0) - DEPTH_OFFSET : ground;
      }
    }
    return depths;
  }

  /** Blends the four values of a coarse map nearest to a sample, moved `right` and `down` units. */
  private read(map: Float32Array, index: number, right: number, down: number): number {
    const { width: samples, density } = this.surfaces.window;
    const { width, height } = this.window;
    const fineRow = (index / samples) | 0;
    const x = clamp(((index - fineRow * samples) / density + right) * DENSITY - 0.5, 0, width - 2);
    const y = clamp((fineRow / density + down) * DENSITY - 0.5, 0, height - 2);
    const column = x | 0;
    const row = y | 0;
    const at = row * width + column;
    const above = lerp(map[at] ?? 0, map[at + 1] ?? 0, x - column);
    return lerp(above, lerp(map[at + width] ?? 0, map[at + width + 1] ?? 0, x - column), y - row);
  }
}

function landing({ x, y, height }: Vertex): Point {
  return { x: x + height * SUN.x, y: y + height * (GROUND.z + SUN.y) };
}
