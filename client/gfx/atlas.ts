import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Mark } from '../../art/pen.ts';
import { type Context, createCanvas, type Image, releaseCanvas } from './canvas.ts';
import { imageKey, type ModelStore } from './model-store.ts';

export interface Cutout {
  readonly texture: Texture;
  readonly density: number;
}

interface Page {
  readonly context: Context;
  readonly source: CanvasSource;
  /** Pictures are packed in rows; each takes pictures of about its own height. */
  readonly shelves: { readonly top: number; readonly height: number; filled: number }[];
  changed: boolean;
}

/** Adding a picture sends its whole page to the GPU again, so pages begun during play are small. */
const OPENING_PAGE = 1024;
const LATER_PAGE = 512;
const GUTTER = 2;

/**
 * Packs pictures onto a few textures as they are first drawn, so that a frame is one batch. The pages stay on
 * canvases, from which PixiJS restores them after a lost context.
 */
export class Atlas {
  private readonly cutouts = new Map<string, Cutout>();
  private readonly pages: Page[] = [];
  private firstOpenPage = 0;
  private pageSize = OPENING_PAGE;

  constructor(readonly models: ModelStore) {}

  cutout(mark: Mark): Cutout | undefined {
    const key = imageKey(mark);
    const known = this.cutouts.get(key);
    if (known) return known;
    const image = this.models.imageOf(mark);
    if (!image) return undefined;
    const cutout = { texture: this.pack(image), density: image.density };
    this.cutouts.set(key, cutout);
    return cutout;
  }

  /** Sends what was added to the GPU. Call it before rendering. */
  flush(): void {
    for (const page of this.pages) {
      if (page.changed) page.source.update();
      page.changed = false;
    }
    if (this.pageSize === OPENING_PAGE) this.firstOpenPage = this.pages.length;
    this.pageSize = LATER_PAGE;
  }

  destroy(): void {
    for (const { texture } of this.cutouts.values()) texture.destroy();
    for (const { source, context } of this.pages) {
      source.destroy();
      releaseCanvas(context);
    }
  }

  private pack(image: Image): Texture {
    const { page, x, y } = this.findRoom(image.width + GUTTER, image.height + GUTTER);
    image.paint(page.context, x, y);
    page.changed = true;
    return new Texture({
      source: page.source,
      frame: new Rectangle(x, y, image.width, image.height),
      defaultAnchor: { x: image.originX / image.width, y: image.originY / image.height },
    });
  }

  private findRoom(width: number, height: number): { page: Page; x: number; y: number } {
    for (const page of this.pages.slice(this.firstOpenPage)) {
      const size = page.source.width;
      let shelf = page.shelves.find(
        (each) => each.height >= height && each.height <= height * 1.6 && each.filled + width <= size,
      );
      if (!shelf) {
        const top = page.shelves.reduce((sum, each) => sum + each.height, GUTTER);
        if (top + height > size || GUTTER + width > size) continue;
        shelf = { top, height, filled: GUTTER };
        page.shelves.push(shelf);
      }
      shelf.filled += width;
      return { page, x: shelf.filled - width, y: shelf.top };
    }

    const size = Math.max(
      this.pageSize * Math.ceil(this.models.density / 2.5),
      width + GUTTER,
      height + GUTTER,
    );
    const context = createCanvas(size, size);
    this.pages.push({
      context,
      source: new CanvasSource({ resource: context.canvas }),
      shelves: [],
      changed: true,
    });
    return this.findRoom(width, height);
  }
}
