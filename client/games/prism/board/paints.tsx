import { SHAPE_PATHS } from '../../../../art/shapes.ts';
import type { Color } from '../../../../engine/prism/light.ts';

/** A cell's side, in the units that the board is drawn in. */
export const CELL = 100;
export const INK = '#120d38';

interface Paint {
  readonly glow: string;
  readonly pale: string;
  readonly deep: string;
  /** The park's shape for the nearest colour, so that the game can be played in greyscale. */
  readonly shape: string;
}

export const PAINTS: Readonly<Record<Color, Paint>> = {
  R: { glow: '#ff3d4f', pale: '#ffb3b0', deep: '#a3153c', shape: SHAPE_PATHS.R },
  G: { glow: '#2fe866', pale: '#c2ffcb', deep: '#0d8a4c', shape: SHAPE_PATHS.G },
  B: { glow: '#3d7dff', pale: '#b8d4ff', deep: '#2038b8', shape: SHAPE_PATHS.B },
  Y: { glow: '#ffdc26', pale: '#fff8c4', deep: '#c9820a', shape: SHAPE_PATHS.Y },
  M: { glow: '#ff5ce6', pale: '#ffd0f8', deep: '#a324ad', shape: SHAPE_PATHS.K },
  C: { glow: '#2eeaf5', pale: '#ccfdff', deep: '#0c8aa8', shape: SHAPE_PATHS.T },
  W: { glow: '#eeeeff', pale: '#ffffff', deep: '#8f8fbd', shape: SHAPE_PATHS.P },
};

interface ShapeProps {
  readonly color: Color;
  readonly radius: number;
  readonly fill?: string;
  readonly outline?: string;
  readonly x?: number;
  readonly y?: number;
}

export function Shape({ color, radius, fill = PAINTS[color].glow, outline = INK, x = 0, y = 0 }: ShapeProps) {
  return (
    <path
      d={PAINTS[color].shape}
      transform={`translate(${x} ${y}) scale(${radius / 10})`}
      fill={fill}
      stroke={outline}
      stroke-width={55 / radius}
      paint-order="stroke"
    />
  );
}
