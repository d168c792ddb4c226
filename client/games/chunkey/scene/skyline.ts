// Cahokia at dusk, looking north across its plaza: Woodhenge to the west, Monks Mound ahead, the palisade beside it.
import { sample, scatter, times } from '../../../../art/math.ts';
import { TURN } from '../../../../art/projection.ts';
import { type Context, paintLayer } from '../../../gfx/canvas.ts';
import { createLayer, fade, glow, line, oval, polygon, within } from '../../../play/action/brush.ts';
import type { Viewport } from '../../../play/action/scene.ts';
import { RIM, SHADE } from './colors.ts';
import { horizonOf } from './view.ts';

/** The skyline is drawn about the foot of the mound, in units of a pixel on a phone 390 wide. */
const MOUND = 'M-116 2-96-20H-88L-66-50H-38L-33-57H62L118 2Z';
const TERRACE = 'M-104 2-82-24H74L98 2Z';
const GREAT_HOUSE = 'M-12-56v-9h-4l9-17H31l9 17H36v9ZM-24-56v-34h1.4v34Z';
const STAIRS = 'M-7 2-4-24H4L7 2ZM-3.5-25-2-56H2L3.5-25Z';
/** Taller logs than the wall's, with a beam across them. */
const TOWER =
  'M-9 2v-22h-2v-2h2v-8l1.5-3 1.5 3v-1l1.5-3 1.5 3v1l1.5-4 1.5 4 1.5-3 1.5 3v-1l1.5-3 1.5 3v1l1.5-3 1.5 3v8h2v2h-2V2Z';
const HOUSE = 'M-8 2v-6h-3l6-11H5l6 11H8v6Z';

/** Everything that never moves: the sky, the skyline and the plain. */
export function paintSkyline(viewport: Viewport): Context {
  const { width, height } = viewport;
  const horizonY = horizonOf(viewport);
  const layer = createLayer(viewport);
  layer.fillStyle = fade(layer, 0, horizonY, '#1B1650', '#452A78', '#98428A', '#F0706A', '#FFC271');
  layer.fillRect(0, 0, width, horizonY);
  for (let index = 0; index * 6 < width; index++) {
    const high = scatter(index, 1) ** 2;
    within(layer, { alpha: 0.9 - high }, () =>
      oval(layer, index * 6, high * horizonY * 0.5, 0.4 + scatter(index) * 0.8, '#FFFFFF'),
    );
  }

  const scale = Math.min(width / 400, horizonY / 165);
  const reach = width / 2 / scale;
  within(layer, { x: width / 2, y: horizonY, scale }, () => {
    const westX = -Math.min(reach - 52, 215);
    paintSunset(layer, westX, reach);
    paintWoods(layer, reach);
    paintMound(layer);
    paintWoodhenge(layer, westX);
    paintPalisade(layer, 84, reach);
    for (let x = westX - 90; x > -reach; x -= 27 + scatter(x) * 30) {
      within(layer, { x, scale: 0.8 + scatter(x, 1) * 0.5 }, () =>
        paintLayer(layer, { path: HOUSE, fill: SHADE }),
      );
    }
  });
  layer.fillStyle = fade(layer, horizonY, height, '#6A3760', '#47305C', '#2F2A52', '#232246');
  layer.fillRect(0, horizonY, width, height - horizonY);
  return layer;
}

function paintSunset(layer: Context, sunX: number, reach: number): void {
  glow(layer, sunX, -14, 190, '#FFB860');
  glow(layer, sunX, -16, 60, '#FFF0B8');
  oval(layer, sunX, -17, 21, '#FFF3C8');
  for (let index = 0; index * 20 < reach; index++) {
    const [x, y] = [(scatter(index, 3) * 2 - 1) * reach, -52 - scatter(index, 4) * 75];
    const color = y > -90 ? '#FFC9966A' : '#E8809A50';
    oval(layer, x, y, [34 + scatter(index, 5) * 44, 2.6], color);
    oval(layer, x + 20, y - 3.5, [18 + scatter(index, 6) * 22, 2.4], color);
  }
}

function paintWoods(layer: Context, reach: number): void {
  for (let x = -reach; x < reach + 6; x += 5) {
    oval(layer, x, -1, [6, 4 + scatter(Math.round(x), 7) * 5], '#B85A72');
  }
}

function paintMound(layer: Context): void {
  for (const path of [GREAT_HOUSE, MOUND]) {
    within(layer, { x: -1, y: -0.7 }, () => paintLayer(layer, { path, fill: RIM }));
  }
  paintLayer(layer, { path: GREAT_HOUSE, fill: '#331B4A' });
  layer.fillStyle = fade(layer, -57, 0, '#3D2054', '#5A2C60');
  layer.fill(new Path2D(MOUND));
  layer.fillStyle = fade(layer, -24, 0, '#341B4A', '#4A2656');
  layer.fill(new Path2D(TERRACE));
  paintLayer(layer, { path: STAIRS, fill: '#8A4A6C' });
  for (const [x, y] of [
    [-9, -26],
    [9, -26],
    [12, -60],
  ] as const) {
    glow(layer, x, y, 8, '#FFB050');
    oval(layer, x, y, [1, 1.6], '#FFE9B0');
  }
}

function paintWoodhenge(layer: Context, middleX: number): void {
  const posts = times(22, (index) => ((index + 0.3) / 22) * TURN);
  for (const angle of posts.sort((a, b) => Math.sin(a) - Math.sin(b))) {
    const [x, near] = [middleX + Math.cos(angle) * 44, Math.sin(angle)];
    line(
      layer,
      [
        { x, y: 1 },
        { x, y: -21 - near * 5 },
      ],
      1.5 + near * 0.5,
      near > 0 ? SHADE : '#6A3158',
    );
  }
  line(
    layer,
    [
      { x: middleX, y: 1 },
      { x: middleX, y: -36 },
    ],
    2,
    SHADE,
  );
}

function paintPalisade(layer: Context, fromX: number, toX: number): void {
  const logs = Math.ceil((toX - fromX) / 3);
  const tips = sample(logs * 2, (t) => {
    const index = Math.round(t * logs * 2);
    return { x: fromX + index * 1.5, y: index % 2 === 0 ? -13 : -16 - scatter(index) * 2.5 };
  });
  polygon(layer, [{ x: fromX, y: 2 }, ...tips, { x: toX + 3, y: 2 }], SHADE);
  for (let x = fromX + 4; x < toX + 10; x += 52) {
    within(layer, { x, scale: 0.85 }, () => {
      paintLayer(layer, { path: TOWER, fill: SHADE });
      for (const gap of [-6, -3, 0, 3, 6])
        line(
          layer,
          [
            { x: gap, y: -31 },
            { x: gap, y: -24 },
          ],
          0.4,
          '#C8607A',
        );
    });
  }
}
