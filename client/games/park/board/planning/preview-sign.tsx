import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../../../art/math.ts';
import { footprint } from '../../../../../engine/park/geometry.ts';
import type { Preview } from '../../../../../engine/park/preview.ts';
import { countGuests } from '../../../../../engine/park/queue.ts';
import { planning as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import type { ParkView } from '../view.ts';
import type { RidePreview } from './overlay.ts';

const EDGE_PX = 4;
/** Clear of the toy, which stands taller than its cells, and of a fingertip. */
const LIFT_PX = 14;
const LOOKS = {
  leaves: { tone: 'green', icon: 'check' },
  waits: { tone: 'gold', icon: 'clock' },
  refused: { tone: 'coral', icon: 'close' },
  unknown: { tone: 'blue', icon: undefined },
} as const;

function verdictOf(preview: Preview): string {
  if (preview.outcome === 'unknown') return t().unknown;
  if (preview.outcome !== 'refused')
    return preview.outcome === 'leaves' ? t().leaves : t().waits(preview.seatsShort);
  const { refusal } = preview;
  if (refusal.code === 'locked') return t().locked(refusal.departuresNeeded);
  return refusal.code === 'no-free-bay' ? t().noFreeBay : t().blocked;
}

function othersOf(preview: Preview): string | false {
  return 'takes' in preview && preview.othersLeaving > 0 && t().othersLeave(preview.othersLeaving);
}

/** The sign's words, with the number of guests that the picture lights up. */
export function describePreview(preview: Preview): string {
  const guests = 'takes' in preview && t().takes(countGuests(preview.takes));
  return [verdictOf(preview), guests, othersOf(preview)].filter(Boolean).join('. ');
}

/** Says over a ride what would become of it. Taps pass through. */
export function PreviewSign({ ride, preview, view }: RidePreview & { readonly view: ParkView }) {
  const sign = useRef<HTMLParagraphElement>(null);
  const box = view.boxOf(ride.id);
  useLayoutEffect(() => {
    const element = sign.current;
    if (!element || !box) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    // What blocks a ride that faces up stands just where the sign would, so the sign goes above the depot.
    const rowsUp =
      preview.outcome === 'refused' && preview.refusal.code === 'blocked' && ride.dir === 'up'
        ? ride.at[1]
        : 0;
    const above = box.y - (rowsUp * box.height) / footprint(ride).rows - LIFT_PX - height;
    const tip = document.querySelector('.tip')?.getBoundingClientRect();
    const hidesTip = tip && above < tip.bottom && above + height > tip.top;
    element.style.top = `${hidesTip ? box.y + box.height + EDGE_PX : Math.max(EDGE_PX, above)}px`;
    element.style.left = `${clamp(box.x + (box.width - width) / 2, EDGE_PX, innerWidth - width - EDGE_PX)}px`;
  });

  const { tone, icon } = LOOKS[preview.outcome];
  const others = othersOf(preview);
  return (
    <p
      ref={sign}
      class={`preview-sign toy inked tone-${tone}`}
      data-outcome={preview.outcome}
      aria-hidden="true"
    >
      <span>
        {icon && <Icon name={icon} />}
        {verdictOf(preview)}
      </span>
      {others && <small>{others}</small>}
    </p>
  );
}
