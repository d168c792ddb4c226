import { type Drawing, marksOf } from '../../art/pen.ts';
import { present } from '../../engine/core/result.ts';
import { type Context, createCanvas, releaseCanvas } from './canvas.ts';
import { imageKey, ModelStore } from './model-store.ts';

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
    const canvases = new Map<string, Context>();
    context.imageSmoothingQuality = 'high';
    for (const mark of marks) {
      const image = present(models.imageOf(mark), 'a loaded model');
      let source = canvases.get(imageKey(mark));
      if (!source) {
        source = createCanvas(image.width, image.height);
        image.paint(source, 0, 0);
        canvases.set(imageKey(mark), source);
      }
      context.save();
      context.globalAlpha = mark.alpha;
      context.translate(mark.x, mark.y);
      context.rotate(mark.rotation);
      context.scale(mark.scaleX / image.density, mark.scaleY / image.density);
      context.drawImage(source.canvas, -image.originX, -image.originY);
      context.restore();
    }
    canvases.forEach(releaseCanvas);
  };
}
