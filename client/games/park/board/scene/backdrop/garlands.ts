import { cycle, sample } from '../../../../../../art/math.ts';
import type { Point } from '../../../../../../art/projection.ts';
import type { Theme } from '../../../../../../art/themes.ts';
import type { Context } from '../../../../../gfx/canvas.ts';
import { between, distanceBetween } from '../../../../../gfx/polyline.ts';
import { GATE } from '../site-plan.ts';
import { fill, glow, lineThrough, oval, stroke } from './brush.ts';

const LAMP_HEIGHT = 21;

export const LAMPS: readonly Point[] = [
  { x: -68, y: 146 },
  { x: 68, y: 146 },
  { x: 54, y: 90 },
  { x: 184, y: 90 },
  { x: -60, y: 308 },
  { x: 60, y: 308 },
];

const topOf = ({ x, y }: Point): Point => ({ x, y: y - LAMP_HEIGHT });

const STRINGS: readonly (readonly [Point, Point])[] = [
  [topOf({ x: -68, y: 146 }), { x: -36, y: GATE.y - 30 }],
  [topOf({ x: 68, y: 146 }), { x: 36, y: GATE.y - 30 }],
  [topOf({ x: 54, y: 90 }), topOf({ x: 184, y: 90 })],
];

/** Bunting from lamp to lamp; by night, fairy lights. */
export function paintGarlands(context: Context, { night, accent }: Theme): void {
  for (const [from, to] of STRINGS) {
    const length = distanceBetween(from, to);
    const hanging = (t: number): Point => {
      const { x, y } = between(from, to, t);
      return { x, y: y + Math.sin(t * Math.PI) * Math.min(8, length * 0.1) };
    };
    stroke(context, lineThrough(sample(16, hanging)), night ? '#C9C4F0' : '#FFFFFF', 1);

    const count = Math.floor(length / 10.5);
    for (let index = 0; index < count; index++) {
      const middle = hanging((index + 0.5) / count);
      if (night) {
        const color = cycle(['#FFE98A', '#FF9ED2', '#8CE8FF'], index);
        glow(context, { x: middle.x, y: middle.y + 2 }, 9, color, 0.8);
        fill(context, oval({ x: middle.x, y: middle.y + 2 }, 2), '#FFFDF0');
      } else {
        const flag = lineThrough([
          hanging((index + 0.1) / count),
          hanging((index + 0.9) / count),
          { x: middle.x, y: middle.y + 9 },
        ]);
        fill(context, flag, cycle([accent, '#FFFFFF', '#FFC93A'], index));
      }
    }
  }
}
