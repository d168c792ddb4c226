import { type Drawing, marksOf } from '../../art/pen.ts';
import { type Context, createCanvas, releaseCanvas } from './canvas.ts';
import { MarkPainter } from './mark-painter.ts';
import type { Stage, StageSetup } from './stage.ts';

/** Shows drawings on a 2D canvas. It needs no download and no WebGL, but its frames cost more than PixiJS's. */
export class CanvasStage implements Stage {
  private readonly context = createCanvas(1, 1);
  private setup: { readonly backdrop: Context; readonly painter: MarkPainter } | undefined;
  private pixelRatio = 1;

  get canvas(): HTMLCanvasElement {
    return this.context.canvas;
  }

  configure({ width, height, backdrop, models }: StageSetup): void {
    const kept = this.setup?.painter.models === models ? this.setup.painter : undefined;
    if (!kept) this.setup?.painter.destroy();
    this.setup = { backdrop, painter: kept ?? new MarkPainter(models) };
    // With the backdrop's own pixels, painting it is a plain copy.
    Object.assign(this.canvas, { width: backdrop.canvas.width, height: backdrop.canvas.height });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    // A browser puts off painting a canvas until it is first used, and that is better done before the models arrive.
    this.context.drawImage(backdrop.canvas, 0, 0);
    this.pixelRatio = backdrop.canvas.width / width;
  }

  draw(drawing: Drawing): boolean {
    if (!this.setup) return false;
    const { context } = this;
    const { backdrop, painter } = this.setup;
    const marks = marksOf(drawing);
    const missing = marks.filter((mark) => !painter.isReady(mark));
    if (missing.length > 0 && !painter.models.hasFailed) return false;
    context.resetTransform();
    context.drawImage(backdrop.canvas, 0, 0);
    context.scale(this.pixelRatio, this.pixelRatio);
    for (const mark of marks) painter.paint(context, mark);
    return true;
  }

  destroy(): void {
    this.setup?.painter.destroy();
    this.canvas.remove();
    releaseCanvas(this.context);
  }
}
