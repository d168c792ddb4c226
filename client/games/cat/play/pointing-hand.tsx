import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hint } from '../../../../engine/cat/hint.ts';

/** Acts out a hint: it drags an item to its tile, taps one that should go, or taps the call button. */
export function PointingHand({ hint }: { readonly hint: Hint }) {
  const hand = useRef<SVGSVGElement>(null);
  const to = 'cell' in hint ? `[data-cell="${hint.cell}"]` : '.cat-call';
  const from = hint.step === 'put' ? `[data-item="${CSS.escape(hint.item.id)}"]` : to;
  useLayoutEffect(() => {
    const aim = (): void => {
      for (const [end, selector] of Object.entries({ from, to })) {
        const box = document.querySelector(selector)?.getBoundingClientRect();
        if (box)
          hand.current?.style.setProperty(
            `--${end}`,
            `${box.right - box.height / 2}px ${box.y + box.height / 2}px`,
          );
      }
    };
    // The observer also reports once at the start, by when the room has its size.
    const observer = new ResizeObserver(aim);
    observer.observe(document.documentElement);
    return () => observer.disconnect();
  }, [from, to]);
  return (
    <svg ref={hand} class="cat-hand" viewBox="0 0 40 48" aria-hidden="true">
      <path d="M10 6a4 4 0 0 1 8 0v11q5-3 7 2 5-2 6 3 6-1 6 5v8q0 10-11 10h-4q-6 0-10-6l-9-11q2-6 7-1Z" />
    </svg>
  );
}
