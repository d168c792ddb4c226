import { buildFlat, isFlat } from '../../art/flats/catalog.ts';
import { type Drawing, type Mark, marksOf } from '../../art/pen.ts';
import { bakeModel } from './bakery.ts';
import { type Context, createCanvas, flatImage, type Image, modelImage, releaseCanvas } from './canvas.ts';

/** Rounded up to a quarter, so that sizes that are nearly the same share their baked models. */
export function densityOf(mark: Mark, density: number): number {
  return Math.ceil(mark.detail * density * 4 - 0.1) / 4;
}

/** The same for all marks that show the same pixels. */
export function imageKey(mark: Mark): string {
  return `${mark.art.join()} ${isFlat(mark.art) ? '' : mark.livery} ${mark.detail}`;
}

export async function loadImage(mark: Mark, density: number): Promise<Image> {
  const own = densityOf(mark, density);
  return isFlat(mark.art)
    ? flatImage(buildFlat(mark.art), own)
    : modelImage(await bakeModel(mark.art, own), mark.livery);
}

/** Bakes what a still drawing needs at `density` pixels a unit, and gives a function that paints it on a canvas. */
export async function prepareStill(drawing: Drawing, density: number): Promise<(context: Context) => void> {
  const marks = marksOf(drawing);
  const placed = await Promise.all(
    marks.map(async (mark) => ({ mark, image: await loadImage(mark, density) })),
  );

  return (context) => {
    const canvases = new Map<string, Context>();
    context.imageSmoothingQuality = 'high';
    for (const { mark, image } of placed) {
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
