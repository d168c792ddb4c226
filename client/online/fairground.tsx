import { useEffect, useRef, useState } from 'preact/hooks';
import type { Subject } from '../../art/subjects.ts';
import type { Color, RideKind } from '../../engine/park/pieces.ts';
import { Illustration } from '../gfx/illustration.tsx';
import './fairground.css';

type Ride = readonly [RideKind, Color];

const RIDERS = 5;

/** A corner of the park that closes a menu, so that a short one does not end in bare lawn. */
export function Fairground({ left, right }: { readonly left: Ride; readonly right: Ride }) {
  const [ref, isSeen] = useSeen();
  const ride = ([kind, livery]: Ride): Subject => ({ type: 'open-ride', kind, livery, riders: RIDERS });
  // Places and widths are in hundredths of the strip's width. The list runs from back to front.
  const toys: readonly (readonly [Subject, left: number, top: number, width: number])[] = [
    [{ type: 'prop', art: ['tree', '#4FC25A'] }, 30, -1, 24],
    [{ type: 'prop', art: ['tree', '#35B06A', '#FF8A70'] }, 47, 1, 22],
    [ride(left), 2, 0, 39],
    [ride(right), 59, 0, 39],
    [{ type: 'guests', color: left[1], look: 1 }, 40, 20, 10],
    [{ type: 'guests', color: right[1], look: 4 }, 50, 23, 10],
    [{ type: 'prop', art: ['bush', '#45B85C', '#FFFFFF'] }, 0, 24, 26],
    [{ type: 'prop', art: ['tulips', '#FF7A6E'] }, 75, 25, 25],
  ];
  return (
    <div class="fairground" ref={ref}>
      {isSeen &&
        toys.map(([subject, x, y, width]) => (
          <span key={x} style={{ left: `${x}%`, marginTop: `${y}%`, width: `${width}%` }}>
            <Illustration subject={subject} />
          </span>
        ))}
    </div>
  );
}

/** Baking the toys is real work, and below a hundred rows of ranking they are seldom reached. */
function useSeen() {
  const ref = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, isSeen] as const;
}
