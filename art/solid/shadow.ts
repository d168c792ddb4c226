import type { Camera, Point } from '../projection.ts';
import type { Mesh, Vertex } from './mesh.ts';
import { scanTriangle, type Window } from './raster.ts';

/** How far the soft edge of a shadow reaches, in units. */
export const SHADOW_BLUR = 2.4;

/** Where a point's shadow falls. The light is high, so that a shadow stays near its own cells. */
export function shadowOf({ x, y, height }: Vertex, camera: Camera): Point {
  return { x: x + Math.min(height, 30) * 0.2, y: y + height * camera.z + 1.4 };
}

/** How much of each pixel lies in the model's soft shadow, from 0 to 1. */
export function castShadow(mesh: Mesh, camera: Camera, window: Window): Float32Array {
  const { width, height, density } = window;
  const cover = new Float32Array(width * height);
  const fill = (row: number, first: number, end: number): void => {
    for (let column = first; column < end; column++) cover[row * width + column] = 1;
  };
  for (const { a, b, c } of mesh.triangles) {
    scanTriangle(shadowOf(a, camera), shadowOf(b, camera), shadowOf(c, camera), window, fill);
  }

  const radius = Math.max(1, Math.round((SHADOW_BLUR * density) / 2));
  // Each pass blurs along rows and swaps the axes, so four of them are a box blur done twice.
  const blurTwoWays = (values: Float32Array): Float32Array =>
    blurAndTranspose(blurAndTranspose(values, width, height, radius), height, width, radius);
  return blurTwoWays(blurTwoWays(cover));
}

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
