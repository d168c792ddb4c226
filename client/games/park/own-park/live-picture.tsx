import { useLayoutEffect, useRef } from 'preact/hooks';
import { times } from '../../../../art/math.ts';
import { type Mark, marksOf, type Pen } from '../../../../art/pen.ts';
import type { Portrait } from '../../../../art/subjects.ts';
import { pixelRatio } from '../../../gfx/canvas.ts';
import { FrameLoop } from '../../../gfx/frame-loop.ts';
import { MarkPainter } from '../../../gfx/mark-painter.ts';
import { ModelStore } from '../../../gfx/model-store.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import '../../../gfx/picture.css';
import { IdleClock } from '../board/scene/idle-clock.ts';

export interface Show {
  /** The part that must be seen. What is drawn beyond it shows where the canvas has room. */
  readonly bounds: Portrait['bounds'];
  /** Where that part stands in a canvas that is too tall for it, from 0 at the top to 1 at the bottom. */
  readonly drop: number;
  readonly draw: (pen: Pen, seconds: number) => void;
  /** How long it runs before it may come to rest. Under reduced motion, only this last moment is shown. */
  readonly lengthS: number;
  /** Called after each frame. */
  readonly onShown?: (seconds: number) => void;
}

/** Models are baked this far ahead of being shown, so that what turns does not stop for each new angle. */
const AHEAD = { lengthS: 3, stepS: 0.05 };

/** A moving picture on a 2D canvas. Left alone it slows to a stop, as a board does. A new `show` starts afresh. */
export function LivePicture({ show, label }: { readonly show: Show; readonly label: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const isStill = reducedMotion.value;
  useLayoutEffect(() => (ref.current ? play(ref.current, show, isStill) : undefined), [show, isStill]);
  return <canvas ref={ref} class="picture" role="img" aria-label={label} />;
}

/** Returns a function that stops it. */
function play(canvas: HTMLCanvasElement, show: Show, isStill: boolean): () => void {
  const [left, top, width, height] = show.bounds;
  const lifetime = new AbortController();
  const clock = new IdleClock();
  const marksAt = (seconds: number): Mark[] => marksOf((pen) => show.draw(pen, seconds));
  const secondsNow = (): number => (isStill ? show.lengthS : clock.ms / 1000);
  let painter: MarkPainter | undefined;
  let isLoaded = false;
  let bakedToS = 0;

  function bakeAhead(models: ModelStore): Promise<void> {
    const steps = Math.ceil((secondsNow() + AHEAD.lengthS - bakedToS) / AHEAD.stepS);
    const marks = times(steps, (step) => marksAt(bakedToS + step * AHEAD.stepS)).flat();
    bakedToS += steps * AHEAD.stepS;
    // A model that cannot be baked is left out of the picture, and the store reports it when it is due.
    return models.load(marks, 'later').catch(() => {});
  }

  /** Whether all its models were there. If not, the last frame stays. */
  function paint(marks: readonly Mark[]): boolean {
    const [context, ready] = [canvas.getContext('2d'), painter];
    if (!context || !ready) return false;
    const missing = marks.filter((mark) => !ready.isReady(mark));
    if (missing.length > 0 && !ready.models.hasFailed) return false;
    const [across, down] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.round(size * pixelRatio()),
    );
    if (!across || !down) return false;
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    const fit = Math.min(across / width, down / height);
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    const origin = [
      (across - width * fit) / 2 - left * fit,
      (down - height * fit) * show.drop - top * fit,
    ] as const;
    context.setTransform(fit, 0, 0, fit, ...origin);
    for (const mark of marks) ready.paint(context, mark);
    canvas.dataset.painted = '';
    return true;
  }

  const loop = new FrameLoop((elapsedMs) => {
    const seconds = secondsNow();
    if (!paint(marksAt(seconds))) return false;
    show.onShown?.(seconds);
    if (isStill || !isLoaded || !painter) return false;
    void bakeAhead(painter.models);
    if (seconds < show.lengthS) clock.noteActivity();
    clock.advance(elapsedMs);
    return !clock.isAtRest;
  });

  async function bakeToFit(): Promise<void> {
    const fit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    const density = Math.ceil(fit * pixelRatio() * 4) / 4;
    loop.wake();
    if (density <= (painter?.models.density ?? 0)) return;
    painter?.destroy();
    const models = new ModelStore(density, lifetime.signal, () => loop.wake());
    painter = new MarkPainter(models);
    await models.load(marksAt(secondsNow())).catch(() => {});
    if (isStill || lifetime.signal.aborted) return;
    bakedToS = secondsNow();
    await bakeAhead(models);
    isLoaded = true;
  }

  const observer = new ResizeObserver(() => void bakeToFit().then(() => loop.wake()));
  observer.observe(canvas);
  const noteActivity = (): void => {
    clock.noteActivity();
    loop.wake();
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, noteActivity, { signal: lifetime.signal });
  return () => {
    observer.disconnect();
    lifetime.abort();
    loop.destroy();
    painter?.destroy();
  };
}
