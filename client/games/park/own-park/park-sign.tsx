import { Star } from '../../../ui/controls/stars.tsx';

/** Under the player's park: what opens next. It fills as `share` goes from 0 to 1. */
export function ParkSign({ text, share }: { readonly text: string; readonly share: number }) {
  return (
    <p class="park-sign" role="status" style={{ '--share': `${Math.round(100 * share)}%` }}>
      <Star />
      {text}
    </p>
  );
}
