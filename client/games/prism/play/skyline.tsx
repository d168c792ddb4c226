import { times } from '../../../../art/math.ts';

const SPOKES = 12;

/** The park's silhouette at night, along the bottom of the sky. It is cropped from both sides on a narrow screen. */
export function Skyline() {
  return (
    <svg
      class="prism-skyline"
      viewBox="-800 -220 1600 220"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <g fill="currentColor" opacity=".45">
        <path d="M-800 0V-70q120-60 260-10t260-20 300 0 280-10 260 10 240-10V0Z" />
      </g>
      {[-125, 560].map((x) => (
        <Wheel key={x} x={x} />
      ))}
      {[40, -690].map((x) => (
        <g key={x} transform={`translate(${x})`} fill="none" stroke="currentColor">
          <path d="M-40-50C20-50 20-165 75-165s55 85 100 85 40-45 75-45 40 75 100 75" stroke-width="7" />
          <path
            d="M25-110V0M50-155V0M75-165V0M100-155V0M125-120V0M160-83V0M200-88V0M250-125V0M290-90V0"
            stroke-width="3"
          />
        </g>
      ))}
      {[-560, -300, 10, 420, 720].map((x) => (
        <path
          key={x}
          transform={`translate(${x})`}
          fill="currentColor"
          d="M-42 0V-72h-7Q-14-88-1.5-118v-22l22 7-19 7v8Q14-88 49-72h-7V0Z"
        />
      ))}
      <path d="M-800 0V-50q200-22 400-4t400-2 400 0 400-4V0Z" fill="currentColor" />
    </svg>
  );
}

function Wheel({ x }: { readonly x: number }) {
  return (
    <g transform={`translate(${x} -135)`} fill="none" stroke="currentColor" stroke-width="3">
      <circle r="66" stroke-width="5" />
      <path d="M-38 135 0 0l38 135" stroke-width="7" />
      {times(SPOKES, (spoke) => (
        <g key={spoke} transform={`rotate(${(spoke * 360) / SPOKES})`}>
          <path d="M0 0V66" />
          <circle cy="66" r="9" fill="currentColor" />
          <circle cy="66" r="3.5" fill="#ffe28a" stroke="none" />
        </g>
      ))}
    </g>
  );
}
