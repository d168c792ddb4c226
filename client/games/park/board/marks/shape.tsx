import { LIVERY_TONES } from '../../../../../art/palette.ts';
import { SHAPE_PATHS } from '../../../../../art/shapes.ts';
import type { Color } from '../../../../../engine/park/pieces.ts';

/** A colour's balloon shape. Unlike a baked toy it costs nothing to draw, so a whole queue can be made of them. */
export function Shape({ color, class: className }: { readonly color: Color; readonly class?: string }) {
  const { base, ink } = LIVERY_TONES[color];
  return (
    <svg class={className} viewBox="-12.5 -12.5 25 25" aria-hidden="true">
      <path
        d={SHAPE_PATHS[color]}
        fill={base}
        stroke={ink}
        stroke-width="3"
        stroke-linejoin="round"
        paint-order="stroke"
      />
    </svg>
  );
}
