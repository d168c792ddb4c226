import { type Drawing, marksOf } from '../../art/pen.ts';
import type { Context } from './canvas.ts';
import { MarkPainter } from './mark-painter.ts';
import { ModelStore } from './model-store.ts';

/** Bakes what a still drawing needs at `density` pixels a unit, and gives a function that paints it on a canvas. */
export async function prepareStill(
  drawing: Drawing,
  density: number,
  signal?: AbortSignal,
): Promise<(context: Context) => void> {
  const marks = marksOf(drawing);
  const models = new ModelStore(density, signal);
  await models.load(marks);
  return (context) => {
    const painter = new MarkPainter(models);
    context.imageSmoothingQuality = 'high';
    for (const mark of marks) painter.paint(context, mark);
    painter.destroy();
  };
}
