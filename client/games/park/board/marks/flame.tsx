import { NAVY } from '../../../../../art/palette.ts';

/** The mark of a streak, as large as the text around it. It is grey while there is none. */
export function Flame({ lit = true }: { readonly lit?: boolean }) {
  return (
    <svg class="flame" width="1em" height="1em" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="M11.5 1.2c4.5 2 5 5.5 5 7.3 1-.4 1.8-1.2 2.2-2.2 1.5 2 2.3 5 2.3 8a9 8.5 0 0 1-18 0c0-3 1-5 2.6-6.8.4 1 1 1.8 1.9 2.2C8 6.5 11.5 5.5 11.5 1.2Z"
        fill={lit ? '#FF6A2B' : '#C9C2D8'}
        stroke={NAVY}
        stroke-width="1.7"
        stroke-linejoin="round"
      />
      <path
        d="M12.3 10.5c.5 2.7 4 3.5 4 6.5a4.3 4 0 0 1-8.6 0c0-3 3.6-3.5 4.6-6.5Z"
        fill={lit ? '#FFE14D' : '#F1EEF7'}
      />
    </svg>
  );
}
