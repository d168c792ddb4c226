import { mixColors, tonesOf } from '../../../../../../art/color.ts';
import { lerp, sample } from '../../../../../../art/math.ts';
import { GROUND, type Point, TURN } from '../../../../../../art/projection.ts';
import type { Theme } from '../../../../../../art/themes.ts';
import type { Context } from '../../../../../gfx/canvas.ts';
import { Polyline } from '../../../../../gfx/polyline.ts';
import type { Box } from '../../view.ts';
import type { Layout } from '../layout.ts';
import {
  BAY,
  BAY_SITES,
  GATE,
  PARK_WIDTH,
  PLAZA,
  PLAZA_WALK,
  QUEUE_BEND_X,
  QUEUE_COUNT,
  QUEUE_ROWS,
} from '../site-plan.ts';
import { fill, lineThrough, oval, raise, shifted, stroke } from './brush.ts';

const PATH_WIDTH = 27;
/** A path's middle is a little behind the feet of those who stand on it. */
const BEHIND = 5;

/** The queue comes from beyond the screen: from the right, or from above where the depot is in the way. */
function queueCorners({ view, wide }: Layout): Point[] {
  const [near, far] = [QUEUE_ROWS.near.y - BEHIND, QUEUE_ROWS.far.y - BEHIND];
  const source = wide
    ? [
        { x: QUEUE_COUNT.x + 14, y: far },
        { x: QUEUE_COUNT.x + 14, y: view.y - 40 },
      ]
    : [{ x: view.x + view.width + 40, y: far }];
  return [GATE, { x: 0, y: near }, { x: QUEUE_BEND_X, y: near }, { x: QUEUE_BEND_X, y: far }, ...source];
}

/** All the ground that the queue and the plaza take, with the air above it that guests and rides fill. */
export function plazaBoxes({ view, wide }: Layout): Box[] {
  const left = -PARK_WIDTH / 2;
  const source = wide
    ? { x: QUEUE_COUNT.x - 4, y: view.y, width: 36, height: -view.y }
    : { x: 0, y: 20, width: view.x + view.width, height: 36 };
  return [{ x: left, y: 0, width: PARK_WIDTH, height: 320 }, source];
}

export function paintPlaza(context: Context, layout: Layout, theme: Theme): void {
  const { paving, inlay } = theme;
  const edge = mixColors(inlay, tonesOf(inlay).shade, 0.15);
  const queue = lineThrough(new Polyline(queueCorners(layout), 23).points);
  raise(context, 4.5, edge, (color) => stroke(context, queue, color, PATH_WIDTH + 4));
  stroke(context, queue, paving, PATH_WIDTH);
  context.lineCap = 'butt';
  stroke(context, queue, `${inlay}55`, PATH_WIDTH, [1.2, 13]);

  const walks = new Path2D();
  for (const { x, y } of BAY_SITES) {
    const door =
      x === 0
        ? { x, y: y - BAY.height / 2 - 3 }
        : { x: x - Math.sign(x) * (BAY.width / 2 + 2), y: y - (y > PLAZA.y ? 20 : 0) };
    walks.addPath(lineThrough([PLAZA, door]));
  }
  raise(context, 3, edge, (color) => stroke(context, walks, color, 21));
  stroke(context, walks, paving, 17);
  context.lineCap = 'round';
  paintFence(context, layout, theme);

  context.save();
  context.translate(PLAZA.x, PLAZA.y);
  context.scale(1, GROUND.y + 0.04);
  paintRound(context, theme, edge);
  context.restore();
}

/** A fence runs behind the far row of the queue. */
function paintFence(context: Context, { view, wide }: Layout, { kerb }: Theme): void {
  const [left, right] = [QUEUE_BEND_X + 14, wide ? QUEUE_COUNT.x - 16 : view.x + view.width + 20];
  const y = QUEUE_ROWS.far.y - BEHIND - PATH_WIDTH / 2;
  const [fence, shadow] = [new Path2D(), new Path2D()];
  const gaps = Math.round((right - left) / 22);
  for (const x of sample(gaps, (t) => lerp(left, right, t))) {
    fence.addPath(
      lineThrough([
        { x, y },
        { x, y: y - 10 },
      ]),
    );
    shadow.addPath(
      lineThrough([
        { x, y },
        { x: x + 3.5, y: y + 4 },
      ]),
    );
  }
  const rail = lineThrough([
    { x: left, y: y - 6.5 },
    { x: right, y: y - 6.5 },
  ]);
  const { shade, ink } = tonesOf(kerb);
  stroke(context, shadow, '#2A1C5C30', 3);
  shifted(context, 2.5, 9.5, () => stroke(context, rail, '#2A1C5C28', 2));
  for (const [path, width] of [
    [rail, 2],
    [fence, 3],
  ] as const) {
    stroke(context, path, `${ink}55`, width + 1.4);
    stroke(context, path, shade, width);
    shifted(context, -0.4, -0.4, () => stroke(context, path, kerb, width - 0.9));
  }
}

/** The plaza itself, as a circle about the origin. */
function paintRound(context: Context, { paving, inlay }: Theme, edge: string): void {
  const centre = { x: 0, y: 0 };
  // Two steps lead up to it.
  shifted(context, 0, 6, () =>
    raise(context, 4.5, paving, (color) => fill(context, oval(centre, PLAZA.radius + 2), color)),
  );
  raise(context, 5, edge, (color) => fill(context, oval(centre, PLAZA.radius), color));
  fill(context, oval(centre, PLAZA.radius - 3.5), paving);
  stroke(context, oval(centre, PLAZA.radius - 4.5), '#FFFFFF99', 1.4);

  const inner = PLAZA_WALK.radiusX - 16;
  fill(context, oval(centre, inner), `${inlay}77`);
  const [rays, chevrons] = [new Path2D(), new Path2D()];
  for (let index = 0; index < 10; index++) {
    const angle = (index / 10) * TURN;
    rays.moveTo(0, 0);
    rays.arc(0, 0, inner, angle, angle + TURN / 20);
    const at = (turned: number, radius: number): Point => ({
      x: Math.cos(angle + turned) * radius,
      y: Math.sin(angle + turned) * radius,
    });
    const radius = PLAZA_WALK.radiusX - 1;
    chevrons.addPath(lineThrough([at(0, radius - 5), at(0.09, radius), at(0, radius + 5)]));
  }
  fill(context, rays, inlay);
  stroke(context, oval(centre, inner), '#FFFFFFBB', 2);
  shifted(context, 0, 0.8, () => stroke(context, chevrons, '#FFFFFF', 2.2));
  stroke(context, chevrons, inlay, 2.2);
}
