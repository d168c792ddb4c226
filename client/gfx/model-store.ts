import { buildFlat, isFlat } from '../../art/flats/catalog.ts';
import type { ModelRef } from '../../art/models/catalog.ts';
import type { Mark } from '../../art/pen.ts';
import type { Baked } from '../../art/solid/baked.ts';
import { bakeModel, type Urgency } from './bake-pool.ts';
import { flatImage, type Image, modelImage } from './canvas.ts';

/** The same for all marks that show the same pixels. */
export function imageKey(mark: Mark): string {
  return `${mark.art.join()} ${isFlat(mark.art) ? '' : mark.livery} ${mark.detail}`;
}

/** The models that a picture uses, baked at one density in pixels a unit, and at hand without waiting. */
export class ModelStore {
  /** Whether a model that was asked for late could not be baked, so that waiting for it would never end. */
  hasFailed = false;
  private readonly models = new Map<string, Baked>();
  private readonly late = new Set<string>();

  /**
   * Once `signal` aborts, no more is baked for this store and a `load` may never settle. `onLateModel` is called
   * when a model that was asked for before being loaded has arrived, or the first such has failed.
   */
  constructor(
    readonly density: number,
    private readonly signal?: AbortSignal,
    private readonly onLateModel: () => void = () => {},
  ) {}

  async load(marks: readonly Mark[], urgency: Urgency = 'now'): Promise<void> {
    const distinct = new Map(marks.map((mark) => [modelKey(mark), mark]));
    await Promise.all(
      [...distinct.values()].map((mark) =>
        isFlat(mark.art) ? undefined : this.bake(mark.art, mark, urgency),
      ),
    );
  }

  has(marks: readonly Mark[]): boolean {
    return marks.every((mark) => isFlat(mark.art) || this.models.has(modelKey(mark)));
  }

  imageOf(mark: Mark): Image | undefined {
    if (isFlat(mark.art)) return flatImage(buildFlat(mark.art), this.densityOf(mark));
    const key = modelKey(mark);
    const model = this.models.get(key);
    if (model) return modelImage(model, mark.livery);
    if (!this.late.has(key)) this.bake(mark.art, mark, 'now').then(this.onLateModel, this.fail);
    this.late.add(key);
    return undefined;
  }

  /** Rounded up to an eighth, so that sizes that are nearly the same share their baking. */
  private densityOf({ detail }: Mark): number {
    return Math.max(1, Math.ceil(detail * this.density * 8 - 0.2)) / 8;
  }

  private async bake(ref: ModelRef, mark: Mark, urgency: Urgency): Promise<void> {
    const key = modelKey(mark);
    if (this.models.has(key)) return;
    this.models.set(key, await bakeModel(ref, this.densityOf(mark), this.signal, urgency));
  }

  private readonly fail = (error: unknown): void => {
    if (this.hasFailed) return;
    this.hasFailed = true;
    reportError(error);
    this.onLateModel();
  };
}

function modelKey({ art, detail }: Mark): string {
  return `${art.join()} ${detail}`;
}
