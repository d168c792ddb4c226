import { common as t } from '../../texts/first.ts';

const OUTLINE =
  'M10.7 2.3q1.3-2 2.6 0l2.5 4.6 5.2 1q2.2.6.8 2.5l-3.6 3.8.7 5.3q.1 2.3-2.1 1.5L12 18.8 7.2 21q-2.2.8-2.1-1.5l.7-5.3-3.6-3.8Q.8 8.5 3 7.9l5.2-1Z';

export function Star({ earned = true }: { readonly earned?: boolean }) {
  return (
    <svg class="star" viewBox="0 0 24 23" aria-hidden="true">
      <path d={OUTLINE} fill={earned ? '#FFA41B' : '#B9B0CB'} />
      <path d={OUTLINE} fill={earned ? '#FFD83D' : '#D8D1E2'} transform="translate(1.9 .6) scale(.84)" />
      {earned && (
        <path
          d="M6 9.7l3.4-.7 1.7-3"
          fill="none"
          stroke="#FFF9D0"
          stroke-width="1.3"
          stroke-linecap="round"
        />
      )}
      <path d={OUTLINE} fill="none" stroke={earned ? '#2B2457' : '#6F6796'} />
    </svg>
  );
}

/** A row of three stars, as large as the text around it. */
export function Stars({ count }: { readonly count: number }) {
  return (
    <span class="stars" role="img" aria-label={t().stars(count, 3)}>
      {[1, 2, 3].map((number) => (
        <Star key={number} earned={number <= count} />
      ))}
    </span>
  );
}
