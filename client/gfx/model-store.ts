import { buildFlat, isFlat } from '../../art/flats/catalog.ts';
import type { ModelRef } from '../../art/models/catalog.ts';
import type { Mark } from '../../art/pen.ts';
import type { Baked } from '../../art/solid/baked.ts';
import { bakeModel } from './bakery.ts';
import { flatImage, type Image, modelImage } from './canvas.ts';

/** The same for all marks that show the same pixels. */
export function imageKey(mark: Mark): string {
  return `${mark.art.join()} ${isFlat(mark.art) ? '' : mark.livery} ${mark.detail}`;
}

/** The models that a picture uses, baked at one density in pixels a unit, and at hand without waiting. */
export class ModelStore {
  private readonly models = new Map<string, Baked | Promise<void>>();

  /**
   * Once `signal` aborts, no more is baked for this store and a `load` may never settle. `onLateModel` is called
   * when a model that was asked for before being loaded has arrived.
   */
  constructor(
    readonly density: number,
    private readonly signal?: AbortSignal,
    private readonly onLateModel: () => void = () => {},
  ) {}

  async load(marks: readonly Mark[]): Promise<void> {
    await Promise.all(marks.map((mark) => (isFlat(mark.art) ? undefined : this.model(mark.art, mark))));
  }

  imageOf(mark: Mark): Image | undefined {
    if (isFlat(mark.art)) return flatImage(buildFlat(mark.art), this.densityOf(mark));
    const model = this.model(mark.art, mark);
    if (!(model instanceof Promise)) return modelImage(model, mark.livery);
    model.then(this.onLateModel, reportError);
    return undefined;
  }

  /** Rounded up to an eighth, so that sizes that are nearly the same share their baking. */
  private densityOf({ detail }: Mark): number {
    return Math.max(1, Math.ceil(detail * this.density * 8 - 0.2)) / 8;
  }

  private model(ref: ModelRef, mark: Mark): Baked | Promise<void> {
    const key = `${ref.join()} ${mark.detail}`;
    const model =
      this.models.get(key) ??
      bakeModel(ref, this.densityOf(mark), this.signal).then((baked) => void this.models.set(key, baked));
    this.models.set(key, model);
    return model;
  }
}
