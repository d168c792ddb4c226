import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Placements } from '../../../engine/cat/placing.ts';
import type { Room } from '../../../engine/cat/room.ts';
import { callCat } from '../../../engine/cat/walk.ts';

/** Acts out the first drag of the room's solution, and points at the call button once the way is safe. */
export function PointingHand({ room, placements }: { readonly room: Room; readonly placements: Placements }) {
  const hand = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const [id, cell] = Object.entries(room.solution ?? {})[0] ?? [];
    const ends = callCat(room, placements).failure
      ? { from: `[data-item="${id}"]`, to: `[data-cell="${cell}"]` }
      : { from: '.cat-call', to: '.cat-call' };
    const aim = (): void => {
      for (const [end, selector] of Object.entries(ends)) {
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
  }, [room, placements]);
  return (
    <svg ref={hand} class="cat-hand" viewBox="0 0 40 48" aria-hidden="true">
      <path d="M10 6a4 4 0 0 1 8 0v11q5-3 7 2 5-2 6 3 6-1 6 5v8q0 10-11 10h-4q-6 0-10-6l-9-11q2-6 7-1Z" />
    </svg>
  );
}
