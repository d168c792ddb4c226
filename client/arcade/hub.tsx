import type { Cabinet } from '../play/cabinet.ts';
import { common } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { Screen } from '../ui/controls/screen.tsx';
import './hub.css';

export function Hub({ cabinets }: { readonly cabinets: readonly Cabinet[] }) {
  return (
    <Screen title={common().arcade} setting={null} fullWidth>
      <div class="hub">
        <ul>
          {cabinets.map((cabinet) => (
            <Machine key={cabinet.name} cabinet={cabinet} />
          ))}
        </ul>
      </div>
    </Screen>
  );
}

function Machine({ cabinet: { name, place, paint, text, record, Poster } }: { readonly cabinet: Cabinet }) {
  const best = record();
  return (
    <li style={{ '--paint': paint }}>
      <Button class="cabinet" tone="cream" href={`/arcade/${name}`} primary={place === 1}>
        <h2 class="inked">{text().title}</h2>
        <span class="cabinet-screen">
          <svg viewBox="0 0 160 120" aria-hidden="true">
            <Poster />
          </svg>
          {best && <span class="badge tone-gold">{best}</span>}
        </span>
        <Controls />
        <span class="cabinet-tagline">{text().tagline}</span>
      </Button>
    </li>
  );
}

function Controls() {
  return (
    <svg class="cabinet-controls" viewBox="0 0 180 46" stroke="#2B2457" stroke-width="2.5" aria-hidden="true">
      <path d="M14 12h152l12 21v7q0 4-4 4H6q-4 0-4-4v-7Z" fill="#D9BBA6" stroke-linejoin="round" />
      <path d="M14 12h152l12 21q1 2-2 2H4q-3 0-2-2Z" fill="#FFF8EA" stroke-linejoin="round" />
      <ellipse cx="48" cy="26" rx="12" ry="4.5" fill="#2B2457" stroke="none" />
      <g class="cabinet-stick">
        <path d="M45.5 10h5v16h-5Z" fill="#E9E5EE" stroke-width="2" />
        <circle cx="48" cy="7" r="8.5" fill="#F2574F" />
        <circle cx="45" cy="4" r="2.3" fill="#FFF" stroke="none" opacity=".8" />
      </g>
      {['#FFC93A', '#7FE25B', '#7F97FF'].map((fill, index) => (
        <g key={fill} transform={`translate(${98 + index * 23} 22)`} stroke-width="2">
          <ellipse cy="3" rx="8.5" ry="5" fill="#2B2457" />
          <ellipse rx="8.5" ry="5" fill={fill} />
        </g>
      ))}
    </svg>
  );
}
