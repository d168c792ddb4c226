import { useId } from 'preact/hooks';
import type { Cell } from '../../../../engine/core/cell.ts';
import { present } from '../../../../engine/core/result.ts';
import { type Board, stepFrom } from '../../../../engine/prism/level.ts';
import { type Color, colorOf } from '../../../../engine/prism/light.ts';
import type { Beam, Picture } from '../../../../engine/prism/rules.ts';
import { moodOf } from './crystal.tsx';
import { CELL, PAINTS, Shape } from './paints.tsx';

/** Beams of two colours that run head on keep to their right by this much of a cell, since they do not mix. */
const PASSING_ROOM = 0.09;

/** A beam as it is drawn. Its key changes with its colour, so that new light flashes in. */
export interface Ray {
  readonly key: string;
  readonly color: Color;
  readonly path: string;
  /** Where its colour's shape is drawn, and where it strikes a piece, in drawn units. */
  readonly middle: Cell | undefined;
  readonly end: Cell | undefined;
}

export function raysOf({ pieces }: Board, beams: readonly Beam[]): Ray[] {
  return beams.map(({ from, to, heading, light, cells }) => {
    const isPassing = beams.some((other) => other.from === to && other.to === from && other.light !== light);
    const start = stepFrom(present(pieces[from]).at, heading + 1, isPassing ? PASSING_ROOM : 0);
    const along = (steps: number): Cell => {
      const [x, y] = stepFrom(start, heading, steps);
      return [x * CELL, y * CELL];
    };
    const length = cells.length + (to === undefined ? 0.5 : 1);
    // Between two cells if there are two, where no other beam can cross, and clear of a shape going the other way.
    const middle = (cells.length > 1 ? Math.floor(cells.length / 2) + 0.5 : 1) - (isPassing ? 0.2 : 0);
    return {
      key: `${from} ${heading} ${light}`,
      color: present(colorOf(light)),
      path: `M${along(0)}L${along(length)}`,
      middle: cells.length > 0 ? along(middle) : undefined,
      end: to === undefined ? undefined : along(length),
    };
  });
}

interface GlowProps {
  readonly board: Board;
  readonly picture: Picture;
  readonly rays: readonly Ray[];
}

/** The light that beams and lit crystals spill on the floor. */
export function Glow({ board: { cols, rows, pieces }, picture, rays }: GlowProps) {
  const blur = useId();
  const region = { x: -CELL, y: -CELL, width: (cols + 1) * CELL, height: (rows + 1) * CELL };
  return (
    <>
      <filter id={blur} filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB" {...region}>
        <feGaussianBlur stdDeviation="17" />
      </filter>
      <g filter={`url(#${blur})`}>
        {rays.map(({ key, color, path }) => (
          <path key={key} d={path} stroke={PAINTS[color].glow} stroke-width="36" opacity=".85" />
        ))}
        {pieces.map(({ kind, at: [x, y], color = 'W' }, index) => {
          const shines = kind === 'crystal' && moodOf(color, picture.received[index] ?? 0) === 'lit';
          return (
            shines && <circle key={index} cx={x * CELL} cy={y * CELL} r="58" fill={PAINTS[color].glow} />
          );
        })}
      </g>
    </>
  );
}

export function Beams({ rays }: { readonly rays: readonly Ray[] }) {
  return (
    <>
      {rays.map(({ key, color, path, end }) => (
        <g key={key} class="prism-beam" stroke={PAINTS[color].glow}>
          {end && (
            <circle cx={end[0]} cy={end[1]} r="19" fill={PAINTS[color].glow} stroke="none" opacity=".5" />
          )}
          <path d={path} stroke-width="23" opacity=".3" />
          <path d={path} stroke-width="14" />
          <path d={path} stroke={PAINTS[color].pale} stroke-width="5" />
          <path class="prism-flow" d={path} stroke="#fff" stroke-width="8" />
        </g>
      ))}
      {rays.map(
        ({ key, color, middle }) =>
          middle && (
            <Shape
              key={`${key} shape`}
              color={color}
              radius={14}
              x={middle[0]}
              y={middle[1]}
              fill={PAINTS[color].pale}
              outline={PAINTS[color].deep}
            />
          ),
      )}
    </>
  );
}
