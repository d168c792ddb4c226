import './sky.css';

const CLOUD = 'M18 44a15 15 0 0 1 2-30 21 21 0 0 1 38-3 14 14 0 0 1 21 8 13 13 0 0 1 3 25Z';

/** Sunbeams and drifting clouds, behind home and its menus. */
export function Sky() {
  return (
    <div class="sky" aria-hidden="true">
      {[1, 2, 3, 4].map((number) => (
        <svg key={number} class="cloud" viewBox="0 -4 100 54" aria-hidden="true">
          <path d={CLOUD} fill="#BFE2FB" transform="translate(0 4)" />
          <path d={CLOUD} fill="#FFF" />
        </svg>
      ))}
    </div>
  );
}
