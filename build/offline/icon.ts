// The app's icon: three guests in a teacup under their balloons, before a Ferris wheel.
import { CREAM, GOLD, LIVERY_TONES, NAVY, WHITE } from '../../art/palette.ts';
import { SHAPE_PATHS } from '../../art/shapes.ts';
import { COLORS, type Color } from '../../engine/park/pieces.ts';

/** `square` is for iOS, which rounds it. `maskable` keeps the picture inside the circle that Android may cut. */
type IconShape = 'rounded' | 'square' | 'maskable';

export const SKY = '#58B7FF';

const SIDE = 512;
const OUTLINE = `stroke="${NAVY}" stroke-width="9" stroke-linejoin="round" stroke-linecap="round"`;

export function iconSvg(shape: IconShape): string {
  const scale = shape === 'maskable' ? 0.78 : 1;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIDE} ${SIDE}">
    <defs>
      <clipPath id="tile"><rect width="${SIDE}" height="${SIDE}" rx="${shape === 'rounded' ? 112 : 0}"/></clipPath>
      <radialGradient id="sky" cx=".5" cy=".5" r=".6" gradientUnits="objectBoundingBox">
        <stop stop-color="#D5F4FF"/><stop offset=".7" stop-color="${SKY}"/><stop offset="1" stop-color="#3A8CFF"/>
      </radialGradient>
      ${COLORS.map(gloss).join('')}
    </defs>
    <g clip-path="url(#tile)">
      <rect width="${SIDE}" height="${SIDE}" fill="url(#sky)"/>
      <g transform="translate(256 256) scale(${scale}) translate(-256 -256)">
        ${wheel()}
        <path d="M-90 440Q256 330 602 440V602H-90Z" fill="#8FDB5F" stroke="#C6F58E" stroke-width="10"/>
        ${balloon('B', 104, 140, -14, 110)}${balloon('K', 408, 140, 14, 402)}${balloon('Y', 256, 88, 0, 300)}
        ${guest(150, 264, -10, '#F6C39A', '#7A3E22')}${guest(362, 264, 10, '#C98A5B', '#3A2230')}
        ${guest(256, 240, 0, '#FFDDBE', '#B8541E', 1.18)}
        ${teacup()}
      </g>
    </g>
  </svg>`;
}

/** A colour lit from the top left, as the park's toys are. */
function gloss(color: Color): string {
  const { light, base, shade } = LIVERY_TONES[color];
  return `<radialGradient id="${color}" cx=".32" cy=".2" r=".95">
    <stop stop-color="${light}"/><stop offset=".42" stop-color="${base}"/>
    <stop offset=".62" stop-color="${base}"/><stop offset="1" stop-color="${shade}"/>
  </radialGradient>`;
}

function wheel(): string {
  const spokes = Array.from(
    { length: 12 },
    (_, index) => `<g transform="rotate(${index * 30 + 15})">
      <path d="M0 0V-216" stroke-width="7"/><circle cy="-216" r="13" fill="${GOLD}" stroke-width="6"/>
    </g>`,
  );
  return `<g transform="translate(256 268)" fill="none" stroke="${WHITE}">
    <circle r="216" stroke-width="12"/><circle r="160" stroke-width="6"/>${spokes.join('')}
  </g>`;
}

function balloon(color: Color, x: number, y: number, tilt: number, heldAtX: number): string {
  const place = `transform="translate(${x} ${y}) rotate(${tilt}) scale(5.3)"`;
  return `<path d="M${x} ${y}Q${x - 22} ${y + 90} ${heldAtX} 310" fill="none" stroke="${NAVY}" stroke-width="4"/>
    <g ${place} stroke-linejoin="round">
      <path d="${SHAPE_PATHS[color]}" stroke="${NAVY}" stroke-width="3.2"/>
      <circle r="3" fill="${GOLD}"/>
      <path d="${SHAPE_PATHS[color]}" fill="url(#${color})"/>
    </g>`;
}

function guest(x: number, y: number, tilt: number, skin: string, hair: string, scale = 1): string {
  return `<g transform="translate(${x} ${y}) rotate(${tilt}) scale(${scale})">
    <rect x="-34" y="30" width="68" height="60" rx="24" fill="url(#T)" ${OUTLINE}/>
    <circle r="54" fill="${skin}"/>
    <path d="M-54 2A54 54 0 0 1 54 2Q34-6 18-26Q-10-4-54 2Z" fill="${hair}"/>
    <path d="M-32-34Q-22-44-8-45" fill="none" stroke="${WHITE}" stroke-width="6" stroke-linecap="round" opacity=".4"/>
    <circle r="54" fill="none" ${OUTLINE}/>
    <g fill="#FF7A6E" opacity=".6"><ellipse cx="-33" cy="22" rx="10" ry="7"/><ellipse cx="33" cy="22" rx="10" ry="7"/></g>
    <g fill="${NAVY}"><ellipse cx="-19" cy="9" rx="6" ry="8"/><ellipse cx="19" cy="9" rx="6" ry="8"/></g>
    <g fill="${WHITE}"><circle cx="-21" cy="6" r="2.3"/><circle cx="17" cy="6" r="2.3"/></g>
    <path d="M-12 24H12A12 13 0 0 1-12 24Z" fill="#8E0F38"/>
  </g>`;
}

function teacup(): string {
  const handle = 'M404 342C482 322 478 420 372 418';
  return `<ellipse cx="256" cy="474" rx="176" ry="24" fill="#0B6A52" opacity=".35"/>
    <path d="M92 446Q256 410 420 446Q400 486 256 486T92 446Z" fill="${CREAM}" ${OUTLINE}/>
    <path d="${handle}" fill="none" stroke="${NAVY}" stroke-width="38"/>
    <path d="${handle}" fill="none" stroke="${GOLD}" stroke-width="20"/>
    <path d="M92 318Q256 346 420 318C418 410 356 462 256 462S94 410 92 318Z" fill="url(#R)" ${OUTLINE}/>
    <path d="M124 360Q134 398 164 418" fill="none" stroke="${WHITE}" stroke-width="11" stroke-linecap="round" opacity=".55"/>
    <path d="M94 312Q256 344 418 312" fill="none" stroke="${NAVY}" stroke-width="40" stroke-linecap="round"/>
    <path d="M94 312Q256 344 418 312" fill="none" stroke="${CREAM}" stroke-width="22" stroke-linecap="round"/>
    <path d="${SHAPE_PATHS.R}" transform="translate(256 400) scale(4)" fill="${WHITE}"/>`;
}
