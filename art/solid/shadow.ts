import type { Camera, Point } from '../projection.ts';
import type { Mesh, Vertex } from './mesh.ts';
import { Scan, type Window } from './raster.ts';

/** How far the soft edge of a shadow reaches, in units. */
export const SHADOW_BLUR = 2;

/** How far right and down the screen a shadow goes for each unit of height. */
export const SUN = { x: 0.3, y: 0.3 } as const;

/** Where a point's shadow falls. That of something tall is cut short, so that it stays near its owner. */
export function shadowOf({ x, y, height }: Vertex, camera: Camera): Point {
  const reach = Math.min(height, 18 + height * 0.25);
  return { x: x + reach * SUN.x, y: y + height * camera.z + 0.6 + reach * SUN.y * camera.y };
}

/** How dark the model's soft shadow is at each pixel, from 0 to `strength`. */
export function castShadow(mesh: Mesh, camera: Camera, window: Window, strength: number): Float32Array {
  const { width, height, density } = window;
  const cover = new Float32Array(width * height);
  const scan = new Scan(window);
  for (const { a, b, c } of [...mesh.triangles, ...mesh.backs]) {
    for (scan.begin(shadowOf(a, camera), shadowOf(b, camera), shadowOf(c, camera)); scan.nextRow(); ) {
      for (let column = scan.first; column < scan.end; column++) cover[scan.rowStart + column] = strength;
    }
  }
  return blur(cover, window, Math.max(1, Math.floor(SHADOW_BLUR * density)));
}

/** A box blur that reaches `radius` samples each way. */
export function blur(values: Float32Array, { width, height }: Window, radius: number): Float32Array {
  return blurAndTranspose(blurAndTranspose(values, width, height, radius), height, width, radius);
}

/** Blurs along rows and swaps the axes, so that doing it twice blurs both ways. */
function blurAndTranspose(values: Float32Array, width: number, height: number, radius: number): Float32Array {
  const blurred = new Float32Array(values.length);
  for (let row = 0; row < height; row++) {
    let sum = 0;
    for (let column = -radius; column < width; column++) {
      if (column + radius < width) sum += values[row * width + column + radius] ?? 0;
      if (column > radius) sum -= values[row * width + column - radius - 1] ?? 0;
      if (column >= 0) blurred[column * height + row] = sum / (2 * radius + 1);
    }
  }
  return blurred;
}
