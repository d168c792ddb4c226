import type { Point } from '../projection.ts';
import type { Mesh, Triangle } from './mesh.ts';

/** A window on the projected model: its top left corner in units, its size in samples, and samples per unit. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly density: number;
}

/** The patch of a sample that nothing covers. */
export const NOTHING = 0;
/** Added to every depth, so that the zeros of a new buffer are behind everything. */
export const DEPTH_OFFSET = 4096;

/** The nearest surface at every sample. */
export interface Surfaces {
  readonly window: Window;
  readonly depth: Float32Array;
  readonly normalX: Float32Array;
  readonly normalY: Float32Array;
  readonly paint: Uint8Array;
  readonly patch: Uint16Array;
}

export function rasterize(mesh: Mesh, window: Window): Surfaces {
  const size = window.width * window.height;
  const surfaces: Surfaces = {
    window,
    depth: new Float32Array(size),
    normalX: new Float32Array(size),
    normalY: new Float32Array(size),
    paint: new Uint8Array(size),
    patch: new Uint16Array(size),
  };
  const scan = new Scan(window);
  for (const triangle of mesh.triangles) drawTriangle(surfaces, scan, triangle);
  return surfaces;
}

function drawTriangle(surfaces: Surfaces, scan: Scan, triangle: Triangle): void {
  const { a, b, c } = triangle;
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (Math.abs(area) < 1e-6) return;
  // Surfaces have two sides: seen from behind, the normals are turned round.
  const facing = Math.sign(area);
  const { window, depth: depths, normalX, normalY, paint, patch } = surfaces;
  const stepB = (c.y - a.y) / area / window.density;
  const stepC = (a.y - b.y) / area / window.density;

  for (scan.begin(a, b, c); scan.nextRow(); ) {
    const x = window.left + (scan.first + 0.5) / window.density - a.x;
    const y = scan.y - a.y;
    let towardB = (x * (c.y - a.y) - y * (c.x - a.x)) / area;
    let towardC = (y * (b.x - a.x) - x * (b.y - a.y)) / area;
    for (let index = scan.rowStart + scan.first; index < scan.rowStart + scan.end; index++) {
      const towardA = 1 - towardB - towardC;
      const depth = DEPTH_OFFSET + towardA * a.depth + towardB * b.depth + towardC * c.depth;
      if (depth > (depths[index] ?? 0)) {
        depths[index] = depth;
        normalX[index] = facing * (towardA * a.normalX + towardB * b.normalX + towardC * c.normalX);
        normalY[index] = facing * (towardA * a.normalY + towardB * b.normalY + towardC * c.normalY);
        paint[index] = triangle.paint;
        patch[index] = triangle.patch;
      }
      towardB += stepB;
      towardC += stepC;
    }
  }
}

/** Walks the rows of samples whose centres lie inside a triangle, which must be inside the window. */
export class Scan {
  /** The index of the row's first sample in the window. */
  rowStart = 0;
  /** The columns that the triangle covers, `end` not included. */
  first = 0;
  end = 0;
  y = 0.5;
  private row = 0;
  private highest: Point = { x: 0, y: 0 };
  private middle = this.highest;
  private lowest = this.highest;

  constructor(private readonly window: Window) {}

  begin(a: Point, b: Point, c: Point): void {
    this.highest = a.y <= b.y && a.y <= c.y ? a : b.y <= c.y ? b : c;
    this.lowest = a.y > b.y && a.y > c.y ? a : b.y > c.y ? b : c;
    this.middle =
      a !== this.highest && a !== this.lowest ? a : b !== this.highest && b !== this.lowest ? b : c;
    this.row = Math.ceil((this.highest.y - this.window.top) * this.window.density - 0.5) | 0;
  }

  nextRow(): boolean {
    const { highest, middle, lowest } = this;
    const { left, top, width, density } = this.window;
    const y = top + (this.row + 0.5) / density;
    if (y >= lowest.y) return false;
    const long = crossing(highest, lowest, y);
    const short = y < middle.y ? crossing(highest, middle, y) : crossing(middle, lowest, y);
    this.y = y;
    this.rowStart = this.row++ * width;
    this.first = Math.ceil((Math.min(long, short) - left) * density - 0.5) | 0;
    this.end = Math.ceil((Math.max(long, short) - left) * density - 0.5) | 0;
    return true;
  }
}

function crossing(from: Point, to: Point, y: number): number {
  return from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y || 1);
}
