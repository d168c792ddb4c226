import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODELS, type ModelName } from '../../../../art/models/cat-room.ts';
import { bake } from '../../../../art/solid/bake.ts';
import { type Item, isItemKind, OBSTACLE_KINDS } from '../../../../engine/cat/room.ts';
import { type Image, modelImage } from '../../../gfx/canvas.ts';

/** Pixels a unit: sharp on a phone of density 3 and on a desktop's larger cells. */
const DENSITY = 3;

const images = new Map<ModelName, Image>();
let bakeQueue = Promise.resolve();

/** Each model is baked once, in a task of its own, so that baking a whole room's models never delays a tap for long. */
function whenBaked(name: ModelName, use: (image: Image) => void): void {
  const ready = images.get(name);
  if (ready) {
    use(ready);
    return;
  }
  bakeQueue = bakeQueue.then(async () => {
    if (!images.has(name)) await new Promise((resume) => setTimeout(resume));
    const image = images.get(name) ?? modelImage(bake(MODELS[name](), DENSITY), 'R');
    images.set(name, image);
    use(image);
  });
}

export function modelOfItem({ kind }: Pick<Item, 'kind'>): ModelName {
  return isItemKind(kind) ? kind : 'parcel';
}

export function modelOfObstacle({ kind }: Item): ModelName {
  return OBSTACLE_KINDS.find((known) => known === kind) ?? 'dresser';
}

/** A model whose foot is at its parent's origin, at the scale of the `--unit` in force. */
export function Toy({ name }: { readonly name: ModelName }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    whenBaked(name, (image) => {
      const length = (pixels: number) => `calc(${pixels / DENSITY} * var(--unit))`;
      canvas.width = image.width;
      canvas.height = image.height;
      image.paint(context, 0, 0);
      Object.assign(canvas.style, {
        width: length(image.width),
        left: length(-image.originX),
        top: length(-image.originY),
      });
      canvas.dataset.painted = '';
    });
  }, [name]);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas without a tabindex takes no focus
  return <canvas key={name} ref={ref} class="cat-toy" data-model={name} aria-hidden="true" />;
}

/** A model in a box of its own, for a button or a line of text. It is as large as the text around it says. */
export function ToyIcon({ name }: { readonly name: ModelName }) {
  return (
    <span class="cat-toy-icon">
      <span>
        <Toy name={name} />
      </span>
    </span>
  );
}
