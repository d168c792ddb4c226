import { useLayoutEffect, useRef } from 'preact/hooks';
import { portraitOf, type Subject } from '../../art/subjects.ts';
import { type Context, pixelRatio } from './canvas.ts';
import { paintStandIn } from './stand-in.ts';
import { prepareStill } from './still.ts';

interface Props {
  readonly subject: Subject;
  /** In CSS pixels. Leave it out to set the width with `class`; the height follows from the picture's shape. */
  readonly width?: number;
  readonly class?: string;
}

/** A decorative picture of the park's toys for a menu. A stand-in shows until it is baked. It needs no PixiJS. */
export function Illustration({ subject, width, class: className }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [, , unitsAcross, unitsDown] = portraitOf(subject).bounds;

  useLayoutEffect(() => {
    const canvas = ref.current;
    return canvas ? keepPainted(canvas, subject) : undefined;
  }, [JSON.stringify(subject)]);

  const style = {
    width,
    aspectRatio: `${unitsAcross} / ${unitsDown}`,
    objectFit: 'contain',
  };
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas without a tabindex takes no focus
  return <canvas ref={ref} class={className} style={style} aria-hidden="true" />;
}

/** Paints the subject now and whenever the canvas outgrows its pixels. Returns a function that stops that. */
function keepPainted(canvas: HTMLCanvasElement, subject: Subject): () => void {
  const portrait = portraitOf(subject);
  const [left, top, width, height] = portrait.bounds;
  const lifetime = new AbortController();
  let wanted = 0;

  const paintAt = (density: number, paint: (context: Context) => void): void => {
    const context = canvas.getContext('2d');
    if (!context) return;
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    context.setTransform(density, 0, 0, density, -left * density, -top * density);
    paint(context);
  };

  const repaint = async (): Promise<void> => {
    const fit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    const density = Math.ceil(fit * pixelRatio() * 4) / 4;
    if (density <= wanted) return;
    wanted = density;
    const baking = prepareStill(portrait.drawing, density, lifetime.signal);
    if (!('painted' in canvas.dataset))
      paintAt(density, (context) => paintStandIn(context, portrait, density));
    const paint = await baking;
    if (wanted !== density || lifetime.signal.aborted) return;
    paintAt(density, paint);
    canvas.dataset.painted = '';
  };

  // A picture that cannot be baked keeps its stand-in.
  const observer = new ResizeObserver(() => void repaint().catch(() => {}));
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    lifetime.abort();
  };
}
