import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Portrait } from '../../art/subjects.ts';
import { pixelRatio } from './canvas.ts';
import { prepareStill } from './still.ts';
import './picture.css';

/** A decorative picture that is baked on this device, and shows once it is whole. Its styles set its width. */
export function BakedPicture({
  of,
  class: name = '',
}: {
  readonly of: Portrait;
  readonly class?: string | undefined;
}) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (ref.current ? keepPainted(ref.current, of) : undefined), [of]);
  const style = { aspectRatio: `${of.bounds[2]} / ${of.bounds[3]}`, objectFit: 'contain' };
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas without a tabindex takes no focus
  return <canvas ref={ref} class={`picture ${name}`} style={style} aria-hidden="true" />;
}

/** Paints it now and whenever the canvas outgrows its pixels. Returns a function that stops that. */
function keepPainted(canvas: HTMLCanvasElement, portrait: Portrait): () => void {
  const [left, top, width, height] = portrait.bounds;
  const lifetime = new AbortController();
  let wanted = 0;

  const repaint = async (): Promise<void> => {
    const fit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    const density = Math.ceil(fit * pixelRatio() * 4) / 4;
    if (density <= wanted) return;
    wanted = density;
    const paint = await prepareStill(portrait.drawing, density, lifetime.signal);
    const context = canvas.getContext('2d');
    if (!context || wanted !== density || lifetime.signal.aborted) return;
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    context.setTransform(density, 0, 0, density, -left * density, -top * density);
    paint(context);
    canvas.dataset.painted = '';
  };

  // A picture that cannot be baked leaves its place empty.
  const observer = new ResizeObserver(() => void repaint().catch(() => {}));
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    lifetime.abort();
  };
}
