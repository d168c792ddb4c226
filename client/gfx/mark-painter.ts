import type { Mark } from '../../art/pen.ts';
import { type Context, createCanvas, type Image, releaseCanvas } from './canvas.ts';
import { imageKey, type ModelStore } from './model-store.ts';

/** Paints marks on a 2D canvas, from a small canvas of its own for each picture. */
export class MarkPainter {
  private readonly pictures = new Map<string, { readonly image: Image; readonly source: Context }>();

  constructor(readonly models: ModelStore) {}

  /** Whether the mark can be painted now. If not, its model is asked for. */
  isReady(mark: Mark): boolean {
    return this.pictureOf(mark) !== undefined;
  }

  paint(context: Context, mark: Mark): void {
    const picture = this.pictureOf(mark);
    if (!picture) return;
    const { image, source } = picture;
    context.save();
    context.globalAlpha = Math.min(1, mark.alpha);
    context.translate(mark.x, mark.y);
    context.rotate(mark.rotation);
    context.scale(mark.scaleX / image.density, mark.scaleY / image.density);
    context.drawImage(source.canvas, -image.originX, -image.originY);
    context.restore();
  }

  destroy(): void {
    for (const { source } of this.pictures.values()) releaseCanvas(source);
    this.pictures.clear();
  }

  private pictureOf(mark: Mark) {
    const key = imageKey(mark);
    const image = this.pictures.has(key) ? undefined : this.models.imageOf(mark);
    if (image) {
      const source = createCanvas(image.width, image.height);
      image.paint(source, 0, 0);
      this.pictures.set(key, { image, source });
    }
    return this.pictures.get(key);
  }
}
