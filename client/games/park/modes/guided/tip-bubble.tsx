import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../../../../art/math.ts';
import { guided as t } from '../../../../texts/first.ts';
import type { PlayController } from '../../board/play/controller.ts';
import { markSeen, unseenLessons } from '../../saves/lessons.ts';
import { tipsFor } from './tips.ts';

const EDGE_PX = 6;
/** A toy stands taller than its cells, and the ring must not cross its seat count. */
const HEADROOM_PX = 7;

/** As much of a `PlayController` as tips follow. */
interface Learner extends Pick<PlayController, 'lastAttempt' | 'view'> {
  readonly run: Pick<PlayController['run'], 'state' | 'jumps'>;
  readonly sitting: Pick<PlayController['sitting'], 'say' | 'spoken'>;
  readonly phase: { readonly value: string };
}

/** One line pinned to a ride, the first time that a rule matters. Taps pass through it, and the next one ends it. */
export function TipBubble({ controller }: { readonly controller: Learner }) {
  const { run, sitting } = controller;
  const [attempt, view] = [controller.lastAttempt.value, controller.view.value];
  const tip = useMemo(
    () => tipsFor(run.state.peek(), attempt).find(({ rule }) => unseenLessons([rule]).length > 0),
    [attempt, run.jumps.value],
  );
  const box = tip && controller.phase.value === 'playing' ? view?.boxOf(tip.ride) : undefined;
  const bubble = useRef<HTMLParagraphElement>(null);

  const isShown = box !== undefined;
  useLayoutEffect(() => {
    if (!tip || !isShown) return undefined;
    sitting.say(`${sitting.spoken.peek().text} ${t().tips[tip.rule]}`);
    // It has been seen once the player has acted with it in sight, so a reload before that shows it again.
    return () => {
      if (controller.lastAttempt.peek() !== attempt) markSeen([tip.rule]);
    };
  }, [tip, isShown]);

  useLayoutEffect(() => {
    const element = bubble.current;
    if (!element || !box) return;
    const [middle, { offsetWidth }] = [box.x + box.width / 2, element];
    const left = clamp(middle - offsetWidth / 2, EDGE_PX, innerWidth - offsetWidth - EDGE_PX);
    element.style.setProperty('--left', `${left}px`);
    element.style.setProperty('--tail', `${middle - left}px`);
  });

  if (!tip || !box) return null;
  // For a ride in the depot it stands above the depot and points down, so that it hides no ride that the player might want.
  const { depot } = run.state.value;
  const ringTop = box.y - HEADROOM_PX;
  const neighbours = depot.some(({ id }) => id === tip.ride) ? depot : [];
  const top = Math.min(ringTop, ...neighbours.flatMap(({ id }) => view?.boxOf(id)?.y ?? []));
  return (
    <>
      <div
        class="tip-ring"
        style={{ left: box.x, top: ringTop, width: box.width, height: box.height + HEADROOM_PX }}
      />
      <p
        key={tip.rule}
        ref={bubble}
        class="tip"
        style={{ '--top': `${top}px`, '--reach': `${ringTop - top}px` }}
        data-tip={tip.rule}
        aria-hidden="true"
      >
        {t().tips[tip.rule]}
      </p>
    </>
  );
}
