import { LIVERY_TONES, NAVY, WHITE } from '../../art/palette.ts';
import { SHAPE_PATHS } from '../../art/shapes.ts';
import { hashText } from '../../engine/core/hash.ts';
import { present } from '../../engine/core/result.ts';
import { COLORS, type Color } from '../../engine/park/pieces.ts';

const SKINS = ['#FFDDBE', '#F6C39A', '#DDA06F', '#B47446'];
const HAIRS = ['#3A2230', '#7A3E22', '#B8541E', '#E9B23C', '#4B3A8C'];
const FRINGES = [
  'M-13 1A13 13 0 0 1 13 1Q8-1 4-6Q-3-1-13 1Z',
  'M-13 3A13 14.5 0 0 1 13 3Q11-3 9-4H-9Q-11-3-13 3Z',
  'M-13 2A13 14 0 0 1 13 2Q3-1 0-7Q-3-1-13 2Z',
];
/** What stands out behind the head: nothing, a bun or two bunches. */
const KNOTS = [
  '',
  'M-5-14a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'M-17-8a5 5 0 1 0 10 0a5 5 0 1 0-10 0M7-8a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
];

/** A name always gets the same guest, on every device, with nothing stored. */
function lookOf(name: string) {
  const pick = <Option,>(options: readonly Option[], salt: number) =>
    present(options[hashText(name, salt) % options.length]);
  return {
    color: pick(COLORS, 1),
    skin: pick(SKINS, 2),
    hair: pick(HAIRS, 3),
    fringe: pick(FRINGES, 4),
    knot: pick(KNOTS, 5),
  };
}

type Look = ReturnType<typeof lookOf>;

function Head({ skin, hair, fringe, knot, groans }: Look & { readonly groans?: boolean }) {
  return (
    <>
      {knot && <path d={knot} fill={hair} />}
      <circle r="13" fill={skin} stroke="none" />
      <path d={fringe} fill={hair} stroke="none" />
      <circle r="13" fill="none" />
      <path d="M-8.6 6.4h.8m15.6 0h.8" stroke="#FF7A6E" stroke-width="3.4" opacity=".6" />
      {groans ? (
        <>
          <path d="M-7 .2l3.6 2-3.6 2M7 .2l-3.6 2 3.6 2" fill="none" />
          <path d="M-4 10.4h8a4 4.4 0 0 0-8 0" fill="#8E0F38" stroke="none" />
        </>
      ) : (
        <>
          <path d="M-4.6 1.8v1.2m9.2-1.2v1.2" stroke-width="2.8" />
          <path d="M-3 6.4h6a3 3.2 0 0 1-6 0" fill="#8E0F38" stroke="none" />
        </>
      )}
    </>
  );
}

/** A player's face on a round badge. */
export function Avatar({ name, groans }: { readonly name: string; readonly groans?: boolean }) {
  const look = lookOf(name);
  const { light, base } = LIVERY_TONES[look.color];
  return (
    <svg
      class="avatar"
      viewBox="-20 -21 40 40"
      style={{ background: light }}
      stroke={NAVY}
      aria-hidden="true"
    >
      <ellipse cy="23" rx="13" ry="13" fill={base} />
      <Head {...look} groans={groans} />
    </svg>
  );
}

/** A player from head to foot, waving, with a balloon. */
export function Guest({ name, color }: { readonly name: string; readonly color?: Color }) {
  const look = { ...lookOf(name), ...(color && { color }) };
  const { base, shade } = LIVERY_TONES[look.color];
  const arms = 'M-7 17-17 9M7 17l10-5';
  return (
    <svg class="guest" viewBox="-32 -40 64 80" stroke={NAVY} aria-hidden="true">
      <ellipse cy="37" rx="14" ry="3" fill={NAVY} opacity=".22" stroke="none" />
      <path d="M18 11Q23-4 20-20" fill="none" stroke-width="1" />
      <g class="guest-balloon">
        <g transform="translate(20 -26) rotate(10)">
          <path d={SHAPE_PATHS[look.color]} stroke-width="3.6" />
          <path d={SHAPE_PATHS[look.color]} fill={base} stroke="none" />
          <path d="M-3.5-2.5l1.5-1.5" stroke={WHITE} opacity=".7" />
        </g>
      </g>
      <path d="M-4.5 29v6m9-6v6" stroke-width="6" />
      <path d={arms} stroke-width="8.4" />
      <path d={arms} stroke={base} stroke-width="4.8" />
      <circle cx="-18" cy="8" r="3.5" fill={look.skin} />
      <circle cx="18" cy="11.5" r="3.5" fill={look.skin} />
      <path d="M-7 12H7l4 16q-11 6-22 0Z" fill={base} />
      <path d="M-9.2 26.5q9.2 4.5 18.4 0" fill="none" stroke={shade} />
      <Head {...look} />
    </svg>
  );
}
