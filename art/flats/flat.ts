/** A glow from `inner` at a point to `outer` at a radius from it. */
interface RadialFill {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colors: readonly string[];
}

/** SVG path data, stroked first and then filled, so that a stroke shows only outside its fill. */
export interface Layer {
  readonly path: string;
  readonly fill?: string | RadialFill;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly rotation?: number;
}

/** A drawing that always faces the camera, such as a sign. It reaches `halfWidth` and `halfHeight` from its origin. */
export interface Flat {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly layers: readonly Layer[];
}

export function ellipsePath(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = (sign: number): string => `a${radiusX} ${radiusY} 0 1 1 ${sign * 2 * radiusX} 0`;
  return `M${x - radiusX} ${y}${half(1)}${half(-1)}Z`;
}

/** A rounded box about the origin. */
export function boxPath(width: number, height: number, radius: number): string {
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${-across / 2} ${-height / 2}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}
