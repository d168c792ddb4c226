import { mixColors } from '../../../../art/color.ts';
import { cycle, sample, scatter, times, wrap } from '../../../../art/math.ts';
import { WHITE } from '../../../../art/palette.ts';
import type { Art, Pen } from '../../../../art/pen.ts';
import { type Point, TURN } from '../../../../art/projection.ts';
import { FIELD } from '../../../../engine/dodge/field.ts';
import { type Context, releaseCanvas } from '../../../gfx/canvas.ts';
import { prepareStill } from '../../../gfx/still.ts';
import { createLayer, fade, glow, line, outline, oval, polygon, within } from '../../../play/action/brush.ts';
import { enterField, FLOOR_Y, type Layout } from './layout.ts';
import { type Sky, skyOf } from './skies.ts';

const TOY_SCALE = 2;
const TOY_SPACING = 92;
const TOYS: readonly [Art, ...Art[]] = [
  ['tree', '#4FC25A'],
  ['tent', '#F2574F'],
  ['pine', '#2FA366'],
  ['castle', '#5B6CF0'],
  ['pine', '#2FA366'],
  ['balloonCart'],
  ['tree', '#4FC25A'],
  ['tent', '#5B6CF0'],
  ['tree', '#4FC25A'],
  ['windmill'],
];
const WHEEL = { x: 120, y: 660, radius: 150, spokes: 12 };

/** The sky and the far park, kept pale so that nothing in them is taken for a block. */
export class Backdrop {
  /** By phase. Only the two of a cross-fade are kept. */
  private readonly layers = new Map<number, Context>();
  private paintToys: ((context: Context) => void) | undefined;

  constructor(
    private readonly layout: Layout,
    onReady: () => void,
  ) {
    const density = Math.ceil(layout.scale * layout.viewport.ratio * 4) / 4;
    const onBaked = (paint: (context: Context) => void): void => {
      this.paintToys = paint;
      this.release();
      onReady();
    };
    // The game needs no scenery, so toys that cannot be baked are left out.
    prepareStill((pen) => this.placeToys(pen), density).then(onBaked, () => undefined);
  }

  /** Draws in the field's pixels. */
  draw(context: Context, phase: number, clockS: number): void {
    const { left, right, top, bottom } = this.layout;
    const sky = skyOf(phase);
    context.drawImage(this.layerOf(phase).canvas, left, top, right - left, bottom - top);
    drawWheel(context, sky, clockS);
    for (let index = 0; index * 190 < right - left; index++) {
      const x = left - 150 + wrap(index * 331 + clockS * (6 + (index % 3) * 4), right - left + 300);
      const placing = { x, y: 90 + wrap(index * 157, 430), scale: 0.7 + scatter(index) * 0.7 };
      within(context, { ...placing, alpha: sky.isNight ? 0.07 : 0.42 }, () => drawCloud(context));
    }
  }

  release(): void {
    this.layers.forEach(releaseCanvas);
    this.layers.clear();
  }

  private placeToys(pen: Pen): void {
    for (
      let slot = Math.floor(this.layout.left / TOY_SPACING);
      slot * TOY_SPACING < this.layout.right + 60;
      slot++
    ) {
      const placing = { x: slot * TOY_SPACING + 20, y: FLOOR_Y - 62 + wrap(slot, 2) * 8 };
      pen.stamp(cycle(TOYS, slot), { ...placing, scale: TOY_SCALE, detail: TOY_SCALE });
    }
  }

  private layerOf(phase: number): Context {
    for (const [kept, layer] of this.layers) {
      if (Math.abs(kept - phase) <= 1) continue;
      releaseCanvas(layer);
      this.layers.delete(kept);
    }
    const layer = this.layers.get(phase) ?? this.paint(skyOf(phase));
    this.layers.set(phase, layer);
    return layer;
  }

  /** From near to far, each under the last, so that the haze can be laid on the toys alone. */
  private paint(sky: Sky): Context {
    const { left, right, top, bottom, viewport } = this.layout;
    const layer = createLayer(viewport);
    const cover = (fill: string | CanvasGradient): void => {
      layer.fillStyle = fill;
      layer.fillRect(left, top, right - left, bottom - top);
    };
    enterField(layer, this.layout);
    this.paintToys?.(layer);
    layer.globalCompositeOperation = 'source-atop';
    cover(`${sky.haze}${sky.isNight ? '70' : '30'}`);
    layer.fillStyle = `${sky.haze}${sky.isNight ? '70' : '98'}`;
    layer.fillRect(0, top, FIELD.width, bottom - top);

    layer.globalCompositeOperation = 'destination-over';
    polygon(layer, this.hill(FLOOR_Y - 84, 8, 0), mixColors(sky.haze, '#4FC25A', sky.isNight ? 0.08 : 0.22));
    polygon(layer, this.hill(FLOOR_Y - 150, 28, 2), sky.haze);
    polygon(layer, this.hill(FLOOR_Y - 215, 40, 5), mixColors(sky.haze, sky.bottom, 0.45));
    oval(layer, 470, sky.sunY, 46, sky.isNight ? '#FFFFFF38' : '#FFFFFF70');
    glow(layer, 470, sky.sunY, 220, sky.isNight ? '#8F9BFF' : '#FFF6D0');
    for (let index = 0; sky.isNight && index * 9 < right - left; index++) {
      oval(
        layer,
        left + index * 9,
        top + scatter(index, 1) * 760,
        0.8 + scatter(index, 2) ** 3 * 2.2,
        '#FFFFFFB0',
      );
    }
    cover(fade(layer, top, FLOOR_Y - 150, sky.top, sky.bottom));
    return layer;
  }

  private hill(y: number, swell: number, shift: number): Point[] {
    const { left, right, bottom } = this.layout;
    const ridge = sample(80, (t) => {
      const x = left + t * (right - left);
      return { x, y: y + swell * (Math.sin(x / 130 + shift) + 0.4 * Math.sin(x / 57 + shift * 3)) };
    });
    return [...ridge, { x: right, y: bottom }, { x: left, y: bottom }];
  }
}

function drawCloud(context: Context): void {
  context.beginPath();
  context.roundRect(-80, -12, 160, 36, 18);
  context.arc(-24, -12, 32, 0, TURN);
  context.arc(24, -6, 25, 0, TURN);
  context.fillStyle = WHITE;
  context.fill();
}

function drawWheel(context: Context, { isNight }: Sky, clockS: number): void {
  const rim = times(WHEEL.spokes, (spoke) => {
    const angle = clockS * 0.12 + (spoke / WHEEL.spokes) * TURN;
    return { x: Math.cos(angle) * WHEEL.radius, y: Math.sin(angle) * WHEEL.radius };
  });
  within(context, { x: WHEEL.x, y: WHEEL.y - 60, alpha: isNight ? 0.2 : 0.5 }, () => {
    const legs = [
      { x: -70, y: 215 },
      { x: 0, y: 0 },
      { x: 70, y: 215 },
    ];
    line(context, legs, 8, fade(context, 120, 215, WHITE, '#FFFFFF00'));
    context.beginPath();
    context.arc(0, 0, WHEEL.radius, 0, TURN);
    context.moveTo(WHEEL.radius * 0.6, 0);
    context.arc(0, 0, WHEEL.radius * 0.6, 0, TURN);
    for (const { x, y } of rim) {
      context.moveTo(0, 0);
      context.lineTo(x, y);
    }
    outline(context, 4, WHITE);
    context.beginPath();
    for (const { x, y } of rim) context.roundRect(x - 14, y + 4, 28, 24, [4, 4, 12, 12]);
    context.fillStyle = WHITE;
    context.fill();
    context.globalAlpha *= 4;
    for (const { x, y } of isNight ? rim : []) glow(context, x, y, 13, '#FFE9A0');
  });
}
