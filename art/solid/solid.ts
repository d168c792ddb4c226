import type { Vec3 } from '../projection.ts';
import type { Paint } from './paint.ts';

/** One paint for a whole patch, or one for each of its quads, for stripes. */
export type Coat = Paint | ((row: number, column: number) => Paint);

/** A grid of points, shaded smoothly. Repeating a row or a column makes a crease. */
export interface Patch {
  readonly rows: readonly (readonly Vec3[])[];
  /** Whether each row joins up into a ring. */
  readonly closed: boolean;
  readonly coat: Coat;
}

export type Solid = Patch | readonly Solid[];

/** Applied in the order: scale, roll (about x), pitch (raising +x), turn (about z), move. Angles are radians. */
export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly z?: number;
  readonly turn?: number;
  readonly pitch?: number;
  readonly roll?: number;
  readonly scale?: number | Vec3;
}

export function patchesOf(solid: Solid): Patch[] {
  return 'rows' in solid ? [solid] : solid.flatMap(patchesOf);
}

export function place(pose: Pose, ...solids: Solid[]): Solid {
  const move = mover(pose);
  return patchesOf(solids).map((patch) => ({ ...patch, rows: patch.rows.map((row) => row.map(move)) }));
}

export function placeAt([x, y, z]: Vec3, ...solids: Solid[]): Solid {
  return place({ x, y, z }, ...solids);
}

/** Something on both sides: `make` is called with −1 and 1. */
export function pair(make: (side: number) => Solid): Solid {
  return [make(-1), make(1)];
}

function mover({
  x = 0,
  y = 0,
  z = 0,
  turn = 0,
  pitch = 0,
  roll = 0,
  scale = 1,
}: Pose): (point: Vec3) => Vec3 {
  const [scaleX, scaleY, scaleZ] = typeof scale === 'number' ? [scale, scale, scale] : scale;
  const [cosRoll, sinRoll] = [Math.cos(roll), Math.sin(roll)];
  const [cosPitch, sinPitch] = [Math.cos(pitch), Math.sin(pitch)];
  const [cosTurn, sinTurn] = [Math.cos(turn), Math.sin(turn)];
  return (point) => {
    const scaledX = point[0] * scaleX;
    const rolledY = point[1] * scaleY * cosRoll - point[2] * scaleZ * sinRoll;
    const rolledZ = point[1] * scaleY * sinRoll + point[2] * scaleZ * cosRoll;
    const pitchedX = scaledX * cosPitch - rolledZ * sinPitch;
    return [
      x + pitchedX * cosTurn - rolledY * sinTurn,
      y + pitchedX * sinTurn + rolledY * cosTurn,
      z + scaledX * sinPitch + rolledZ * cosPitch,
    ];
  };
}
