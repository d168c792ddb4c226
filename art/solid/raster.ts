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

/** The depth of a sample that nothing covers. */
export const EMPTY = -1e6;

/** The nearest surface at every sample. */
export interface Surfaces {
  readonly window: Window;
  readonly depth: Float32Array;
  readonly normalX: Float32Array;
  readonly normalY: Float32Array;
  readonly paint: Uint16Array;
  readonly patch: Uint16Array;
}

export function rasterize(mesh: Mesh, window: Window): Surfaces {
  const size = window.width * window.height;
  const surfaces: Surfaces = {
    window,
    depth: new Float32Array(size).fill(EMPTY),
    normalX: new Float32Array(size),
    normalY: new Float32Array(size),
    paint: new Uint16Array(size),
    patch: new Uint16Array(size),
  };
  for (const triangle of mesh.triangles) drawTriangle(surfaces, triangle);
  return surfaces;
}

function drawTriangle(surfaces: Surfaces, { a, b, c, paint, patch }: Triangle): void {
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (Math.abs(area) < 1e-6) return;
  // Surfaces have two sides: seen from behind, the normals are turned round.
  const facing = Math.sign(area);
  const { window, depth: depths } = surfaces;

  scanTriangle(a, b, c, window, (row, first, end) => {
    const y = window.top + (row + 0.5) / window.density - a.y;
    for (let column = first; column < end; column++) {
      const x = window.left + (column + 0.5) / window.density - a.x;
      const towardB = (x * (c.y - a.y) - y * (c.x - a.x)) / area;
      const towardC = (y * (b.x - a.x) - x * (b.y - a.y)) / area;
      const depth = a.depth + towardB * (b.depth - a.depth) + towardC * (c.depth - a.depth);
      const index = row * window.width + column;
      if (depth <= (depths[index] ?? EMPTY)) continue;
      const towardA = 1 - towardB - towardC;
      depths[index] = depth;
      surfaces.normalX[index] = facing * (towardA * a.normalX + towardB * b.normalX + towardC * c.normalX);
      surfaces.normalY[index] = facing * (towardA * a.normalY + towardB * b.normalY + towardC * c.normalY);
      surfaces.paint[index] = paint;
      surfaces.patch[index] = patch;
    }
  });
}

/** Calls `span` for each row of samples whose centres lie inside the triangle, which must be inside the window. */
export function scanTriangle(
  a: Point,
  b: Point,
  c: Point,
  { left, top, density }: Window,
  span: (row: number, first: number, end: number) => void,
): void {
  const highest = a.y <= b.y && a.y <= c.y ? a : b.y <= c.y ? b : c;
  const lowest = a.y > b.y && a.y > c.y ? a : b.y > c.y ? b : c;
  const middle = a !== highest && a !== lowest ? a : b !== highest && b !== lowest ? b : c;
  const endRow = Math.ceil((lowest.y - top) * density - 0.5);

  for (let row = Math.ceil((highest.y - top) * density - 0.5); row < endRow; row++) {
    const y = top + (row + 0.5) / density;
    const long = crossing(highest, lowest, y);
    const short = y < middle.y ? crossing(highest, middle, y) : crossing(middle, lowest, y);
    const first = Math.ceil((Math.min(long, short) - left) * density - 0.5);
    span(row, first, Math.ceil((Math.max(long, short) - left) * density - 0.5));
  }
}

function crossing(from: Point, to: Point, y: number): number {
  return from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y || 1);
}
