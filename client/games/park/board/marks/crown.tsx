import { NAVY } from '../../../../../art/palette.ts';
import { crown as t } from '../../../../texts/park.ts';
import './crown.css';

const OUTLINE = 'M4.2 20.5 1.8 7.5l5.9 4.3L12 4l4.3 7.8 5.9-4.3-2.4 13Z';

/** The mark of a clear with the fewest bays, as large as the text around it. It is grey while it is still to be won. */
export function Crown({ isWon = true, isDecorative = false }) {
  const isNamed = isWon && !isDecorative;
  return (
    <svg
      class="crown"
      viewBox="0 0 24 23"
      role="img"
      aria-label={isNamed ? t().name : undefined}
      aria-hidden={!isNamed}
    >
      <path d={OUTLINE} fill={isWon ? '#FFD83D' : '#D8D1E2'} />
      <path d="M3.5 16.8h17l-.7 3.7H4.2Z" fill={isWon ? '#FFA41B' : '#B9B0CB'} />
      <g stroke={isWon ? NAVY : '#6F6796'} fill={isWon ? '#F2574F' : '#F1EEF7'}>
        <path d={OUTLINE} fill="none" />
        <circle cx="2.4" cy="7" r="1.9" />
        <circle cx="12" cy="3.4" r="2.1" />
        <circle cx="21.6" cy="7" r="1.9" />
      </g>
    </svg>
  );
}
