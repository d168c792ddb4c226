import { times } from '../../../../art/math.ts';
import type { Board } from '../../../../engine/prism/level.ts';
import { CELL, INK } from './paints.tsx';

/** The frame's width, and the depth of its lip. */
export const RIM = 26;
export const LIP = 14;

/** A dark tiled table in a painted frame, with fairground bulbs that light when it is solved. */
export function Floor({ board: { cols, rows } }: { readonly board: Board }) {
  const outset = (by: number, rx: number) => ({
    x: -CELL / 2 - by,
    y: -CELL / 2 - by,
    width: cols * CELL + 2 * by,
    height: rows * CELL + 2 * by,
    rx,
  });
  const frame = outset(RIM - 3, 34);
  const out = CELL / 2 + RIM / 2;
  const bulbs = [
    ...times(cols, (x) => `M${x * CELL} ${-out}h0M${x * CELL} ${(rows - 1) * CELL + out}h0`),
    ...times(rows, (y) => `M${-out} ${y * CELL}h0M${(cols - 1) * CELL + out} ${y * CELL}h0`),
  ].join('');
  return (
    <>
      <g stroke={INK} stroke-width="5" fill="var(--frame)">
        <rect {...frame} y={frame.y + LIP} />
        <rect {...frame} y={frame.y + LIP} fill={INK} opacity=".45" />
        <rect {...frame} />
      </g>
      <rect {...outset(RIM - 8, 29)} fill="none" stroke="#fff" stroke-width="3" opacity=".35" />
      <rect {...outset(3, 16)} fill={INK} />
      {times(cols * rows, (index) => {
        const [x, y] = [index % cols, Math.floor(index / cols)];
        const tile = { x: x * CELL - 47, y: y * CELL - 47, width: 94, height: 94, rx: 13 };
        return <rect key={index} {...tile} fill={(x + y) % 2 ? '#211a56' : '#261f61'} />;
      })}
      <path d={bulbs} stroke={INK} stroke-width="14" opacity=".45" />
      <path class="prism-bulbs" d={bulbs} />
    </>
  );
}
