import type { Camera } from '../projection.ts';
import type { Paint } from './paint.ts';
import { type Patch, patchesOf, type Solid } from './solid.ts';

/** A point as the camera sees it: x right, y down, depth towards the viewer; and its normal on the same axes. */
export interface Vertex {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  /** Its height above the ground, for the shadow. */
  readonly height: number;
  normalX: number;
  normalY: number;
  normalDepth: number;
}

export interface Triangle {
  readonly a: Vertex;
  readonly b: Vertex;
  readonly c: Vertex;
  /** An index into the mesh's `paints`. */
  readonly paint: number;
  /** Which patch it came from, from 1. Outlines are drawn between patches, never within one. */
  readonly patch: number;
}

export interface Mesh {
  readonly vertices: Vertex[];
  /** Those that face the camera, or have two sides. */
  readonly triangles: Triangle[];
  /** The rest, which still cast a shadow. */
  readonly backs: Triangle[];
  readonly paints: Paint[];
}

/** Projects a solid and cuts it into triangles with smooth normals. */
export function meshOf(solid: Solid, camera: Camera): Mesh {
  const mesh: Mesh = { vertices: [], triangles: [], backs: [], paints: [] };
  for (const [index, patch] of patchesOf(solid).entries()) addPatch(mesh, patch, index + 1, camera);
  for (const vertex of mesh.vertices) {
    const length = Math.sqrt(vertex.normalX ** 2 + vertex.normalY ** 2 + vertex.normalDepth ** 2) || 1;
    vertex.normalX /= length;
    vertex.normalY /= length;
  }
  return mesh;
}

function addPatch(mesh: Mesh, { rows, closed, coat }: Patch, patch: number, camera: Camera): void {
  let above: Vertex[] = [];
  for (const [rowIndex, points] of rows.entries()) {
    const row = points.map(
      ([x, y, z]): Vertex => ({
        x,
        y: y * camera.y - z * camera.z,
        depth: y * camera.z + z * camera.y,
        height: z,
        normalX: 0,
        normalY: 0,
        normalDepth: 0,
      }),
    );
    mesh.vertices.push(...row);

    for (let column = 0; column < above.length - (closed ? 0 : 1); column++) {
      const next = (column + 1) % row.length;
      const [a, b, c, d] = [above[column], above[next], row[next], row[column]];
      if (!a || !b || !c || !d) throw new Error('The rows of a patch must be equally long');
      const used = typeof coat === 'function' ? coat(rowIndex - 1, column) : coat;
      if (!mesh.paints.includes(used)) mesh.paints.push(used);
      const paint = mesh.paints.indexOf(used);
      // A ring always winds the same way about its solid, so the quads on its far side need no drawing.
      const hidden = addQuadNormal(a, b, c, d) < 0 && closed;
      (hidden ? mesh.backs : mesh.triangles).push({ a, b, c, paint, patch }, { a, b: c, c: d, paint, patch });
    }
    above = row;
  }
}

/**
 * Normals are weighted by area, so wide faces stay flat and the narrow bevels beside them look round.
 * Returns how far the quad faces the camera, negative when it faces away.
 */
function addQuadNormal(a: Vertex, b: Vertex, c: Vertex, d: Vertex): number {
  const x = (c.y - a.y) * (d.depth - b.depth) - (c.depth - a.depth) * (d.y - b.y);
  const y = (c.depth - a.depth) * (d.x - b.x) - (c.x - a.x) * (d.depth - b.depth);
  const depth = (c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x);
  for (const vertex of [a, b, c, d]) {
    vertex.normalX += x;
    vertex.normalY += y;
    vertex.normalDepth += depth;
  }
  return depth;
}
