import { isFlat } from '../../art/flats/catalog.ts';
import { LIVERY_TONES } from '../../art/palette.ts';
import { marksOf } from '../../art/pen.ts';
import type { Portrait } from '../../art/subjects.ts';
import type { Context } from './canvas.ts';
import { ModelStore } from './model-store.ts';
import { paintMarks } from './still.ts';

/** Of the picture's shorter side. */
const MARGIN = 0.14;

/**
 * Paints at once what stands for a picture until it is baked: a plain block in the toy's colour, under the picture's
 * own arrows, numbers and signs, which need no baking.
 */
export function paintStandIn(context: Context, { bounds, drawing }: Portrait, density: number): void {
  const marks = marksOf(drawing);
  const liveries = [...new Set(marks.filter(({ art }) => !isFlat(art)).map(({ livery }) => livery))];
  const livery = liveries.find((each) => each !== 'mystery') ?? liveries[0];
  if (livery) {
    const [left, top, width, height] = bounds;
    const margin = Math.min(width, height) * MARGIN;
    // A whole scene has many colours, and a block of any one of them would shout.
    const isScene = liveries.length > 2;
    const { base, shade } = LIVERY_TONES[isScene ? 'mystery' : livery];
    context.save();
    context.globalAlpha = isScene ? 0.35 : 1;
    context.roundRect(left + margin, top + margin, width - 2 * margin, height - 2 * margin, 2 * margin);
    Object.assign(context, { fillStyle: base, strokeStyle: shade, lineWidth: 1.5 });
    context.fill();
    context.stroke();
    context.restore();
  }
  const flats = marks.filter(({ art }) => isFlat(art));
  paintMarks(context, flats, new ModelStore(density));
}
