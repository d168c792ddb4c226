import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Mark } from '../../art/pen.ts';
import { type Context, createCanvas, type Image, releaseCanvas } from './canvas.ts';
import { imageKey, type ModelStore } from './model-store.ts';

export interface AtlasEntry {
  readonly texture: Texture;
  readonly density: number;
}

interface Page {
  readonly context: Context;
  readonly source: CanvasSource;
  /** Pictures are packed in rows; each takes pictures of about its own height. */
  readonly rows: { readonly top: number; readonly height: number; filled: number }[];
  readonly forSmall: boolean;
  changed: boolean;
}

/** Adding a picture sends its whole page to the GPU again, so pages begun during play are small. */
const OPENING_PAGE = 1024;
const LATER_PAGE = 512;
/**
 * Pictures up to this size that come during play share pages of their own. They are most of a frame, guests above all,
 * and strewn among the large ones they would be on too many textures for one batch.
 */
const SMALL_PICTURE = 96;
const GUTTER = 2;

/**
 * Packs pictures onto a few textures as they are first drawn, so that a frame is one batch. The pages stay on
 * canvases, from which PixiJS restores them after a lost context.
 */
export class Atlas {
  private readonly entries = new Map<string, AtlasEntry>();
  private readonly pages: Page[] = [];
  private firstOpenPage = 0;
  private pageSize = OPENING_PAGE;

  constructor(readonly models: ModelStore) {}

  entryFor(mark: Mark): AtlasEntry | undefined {
    const key = imageKey(mark);
    const known = this.entries.get(key);
    if (known) return known;
    const image = this.models.imageOf(mark);
    if (!image) return undefined;
    const entry = { texture: this.pack(image), density: image.density };
    this.entries.set(key, entry);
    return entry;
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
    for (const { texture } of this.entries.values()) texture.destroy();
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
    const forSmall = this.pageSize === LATER_PAGE && Math.max(width, height) <= SMALL_PICTURE;
    for (const page of this.pages.slice(this.firstOpenPage)) {
      if (page.forSmall !== forSmall) continue;
      const size = page.source.width;
      let row = page.rows.find(
        (each) => each.height >= height && each.height <= height * 1.6 && each.filled + width <= size,
      );
      if (!row) {
        const top = page.rows.reduce((sum, each) => sum + each.height, GUTTER);
        if (top + height > size || GUTTER + width > size) continue;
        row = { top, height, filled: GUTTER };
        page.rows.push(row);
      }
      row.filled += width;
      return { page, x: row.filled - width, y: row.top };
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
      rows: [],
      forSmall,
      changed: true,
    });
    return this.findRoom(width, height);
  }
}
