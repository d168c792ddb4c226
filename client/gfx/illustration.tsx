import { useEffect, useRef } from 'preact/hooks';
import { portraitOf, type Subject } from '../../art/subjects.ts';
import { pixelRatio } from './pixel-ratio.ts';
import { prepareStill } from './still.ts';

interface Props {
  readonly subject: Subject;
  /** In CSS pixels. Leave it out to set the width with `class`; the height follows from the picture's shape. */
  readonly width?: number;
  readonly class?: string;
}

/** A decorative picture of the park's toys for a menu. It fades in once painted, and needs no PixiJS. */
export function Illustration({ subject, width, class: className }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [, , unitsAcross, unitsDown] = portraitOf(subject).bounds;

  useEffect(() => {
    const canvas = ref.current;
    return canvas ? keepPainted(canvas, subject) : undefined;
  }, [JSON.stringify(subject)]);

  const style = {
    width,
    aspectRatio: `${unitsAcross} / ${unitsDown}`,
    objectFit: 'contain',
    opacity: 0,
    transition: 'opacity 0.2s',
  };
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas without a tabindex takes no focus
  return <canvas ref={ref} class={className} style={style} aria-hidden="true" />;
}

/** Paints the subject now and whenever the canvas outgrows its pixels. Returns a function that stops that. */
function keepPainted(canvas: HTMLCanvasElement, subject: Subject): () => void {
  const { bounds, drawing } = portraitOf(subject);
  const [left, top, width, height] = bounds;
  const lifetime = new AbortController();
  let wanted = 0;

  const repaint = async (): Promise<void> => {
    const fit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    const density = Math.ceil(fit * pixelRatio() * 4) / 4;
    if (density <= wanted) return;
    wanted = density;
    const paint = await prepareStill(drawing, density, lifetime.signal);
    const context = canvas.getContext('2d');
    if (wanted !== density || lifetime.signal.aborted || !context) return;
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    context.setTransform(density, 0, 0, density, -left * density, -top * density);
    paint(context);
    canvas.style.opacity = '';
    canvas.dataset.painted = '';
  };

  // A menu works without its decoration, so a picture that cannot be baked is left blank.
  const observer = new ResizeObserver(() => void repaint().catch(() => {}));
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    lifetime.abort();
  };
}
