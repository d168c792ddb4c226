import type { ComponentChildren } from 'preact';
import { canTurn, KINDS, type Piece } from '../../../../engine/prism/level.ts';
import type { Color, Light } from '../../../../engine/prism/light.ts';
import { Crystal } from './crystal.tsx';
import { INK, PAINTS, Shape } from './paints.tsx';

interface PieceProps {
  readonly piece: Piece;
  readonly turn: number;
}

/**
 * What a piece stands on, under the light: a gold ring if it turns, a bolted plate if its kind turns but this one is
 * fixed.
 */
export function Base({ piece, turn }: PieceProps) {
  if (canTurn(piece)) {
    return (
      <>
        <circle cy="5" r="42" fill="#b4620f" stroke={INK} stroke-width="4" />
        <circle cy="-1" r="41" fill="#ffc93a" stroke={INK} stroke-width="2" />
        <path d="M-36-12A37.5 37.5 0 0 1 8-37.5" fill="none" stroke="#fff3b8" stroke-width="3" />
        <circle cy="-1" r="33.5" fill={INK} />
        <circle cy="1" r="30.5" fill="#3f3590" />
        <Turned turn={turn}>
          <path
            d="M-21-21h0M21 21h0M21-21h0M-21 21h0"
            stroke="#6a5fc4"
            stroke-width="5"
            transform="scale(.8)"
          />
        </Turned>
      </>
    );
  }
  if (piece.kind === 'crystal') return <ellipse cy="32" rx="33" ry="11" fill={INK} opacity=".55" />;
  if (KINDS[piece.kind].period === 1) return null;
  return (
    <g stroke={INK} stroke-width="4">
      <rect x="-40" y="-36" width="80" height="82" rx="14" fill="#413c78" />
      <rect x="-40" y="-41" width="80" height="79" rx="14" fill="#6d69a6" />
      <path d="M-29-30h0M29-30h0M-29 27h0M29 27h0" stroke-width="10" />
      <path d="M-29-30h0M29-30h0M-29 27h0M29 27h0" stroke="#cfcdee" stroke-width="6" />
    </g>
  );
}

interface TopProps extends PieceProps {
  readonly received: Light;
  readonly showsParts: boolean;
}

/** The piece itself, over the light. */
export function Top({ piece: { kind, color = 'W' }, turn, received, showsParts }: TopProps) {
  switch (kind) {
    case 'source':
      return <Lamp color={color} turn={turn} />;
    case 'mirror':
      return <Mirror turn={turn} />;
    case 'splitter':
      return <Splitter turn={turn} />;
    case 'prism':
      return <Prism turn={turn} />;
    case 'filter':
      return <Filter color={color} />;
    case 'wall':
      return <Wall />;
    case 'crystal':
      return <Crystal color={color} received={received} showsParts={showsParts} />;
  }
}

/** `turn` keeps counting past a full circle, so that a piece never spins the long way round. */
function Turned({ turn, children }: { readonly turn: number; readonly children: ComponentChildren }) {
  return (
    <g class="prism-turned" style={{ transform: `rotate(${turn * 90}deg)` }}>
      {children}
    </g>
  );
}

function Lamp({ color, turn }: { readonly color: Color; readonly turn: number }) {
  const { glow, pale, deep } = PAINTS[color];
  return (
    <g stroke={INK} stroke-width="4">
      <Turned turn={turn}>
        <path d="M-12-18-19-42h38l-7 24Z" fill="#e6e3fa" />
        <rect x="-22" y="-49" width="44" height="12" rx="6" fill={pale} />
      </Turned>
      <circle r="27" fill={deep} />
      <circle cy="-2.5" r="22" fill={glow} stroke="none" />
      <path d="M-19-7A20 20 0 0 1-5-21" fill="none" stroke="#fff" stroke-width="3" opacity=".8" />
      <Shape color={color} radius={13} fill="#fff" />
    </g>
  );
}

function Mirror({ turn }: { readonly turn: number }) {
  return (
    <Turned turn={turn}>
      <g transform="rotate(-45)" stroke={INK} stroke-width="4">
        <rect x="-46" y="-10" width="92" height="20" rx="7" fill="#a9d4ff" />
        <path d="M-36 0h72" stroke="#e9f6ff" stroke-width="7" />
        <path d="M-20 7-12-7h11L-9 7ZM-2 7 6-7h5L3 7Z" fill="#fff" stroke="none" />
        <path
          d="M-36-12h-6a7 7 0 0 0-7 7V5a7 7 0 0 0 7 7h6ZM36-12h6a7 7 0 0 1 7 7V5a7 7 0 0 1-7 7h-6Z"
          fill="#fff8ea"
        />
      </g>
    </Turned>
  );
}

/** A lens crossed by a mirror with gaps in it. */
function Splitter({ turn }: { readonly turn: number }) {
  return (
    <Turned turn={turn}>
      <g transform="rotate(-45)">
        <circle r="29" fill="#7fd4ff" fill-opacity=".45" stroke="#cdeeff" stroke-width="3.5" />
        <path d="M-27 0a27 27 0 0 1 54 0Z" fill="#fff" opacity=".25" />
        <path d="M-42 0h16M-7 0H7M26 0h16" stroke={INK} stroke-width="19" />
        <path d="M-42 0h16M-7 0H7M26 0h16" stroke="#6fe0ff" stroke-width="12" />
        <path d="M-42 0h16M-7 0H7M26 0h16" stroke="#fff" stroke-width="5" />
      </g>
    </Turned>
  );
}

const OUTLETS = [
  ['R', -33, 0],
  ['G', 0, -34],
  ['B', 33, 0],
] as const;

/** Each primary's shape marks the face that it leaves by. */
function Prism({ turn }: { readonly turn: number }) {
  return (
    <Turned turn={turn}>
      <path d="M0-37 30 23H-30Z" fill="#fff" stroke={INK} stroke-width="12" />
      <path d="M0-37V4L-30 23Z" fill="#ffc9dc" />
      <path d="M0-37V4L30 23Z" fill="#a9c8ff" />
      <path d="M0-37 14-9 0 4-14-9Z" fill="#bdf7cf" />
      <path d="M0-37 30 23H-30Z" fill="none" stroke="#fff" stroke-width="5" />
      {OUTLETS.map(([color, x, y]) => (
        <g key={color} transform={`translate(${x} ${y})`}>
          <circle r="14" fill={PAINTS[color].glow} stroke={INK} stroke-width="3.5" />
          <Turned turn={-turn}>
            <Shape color={color} radius={8} fill="#fff" outline="none" />
          </Turned>
        </g>
      ))}
    </Turned>
  );
}

/** A pane of stained glass that fills its cell, and that the beam shows through. */
function Filter({ color }: { readonly color: Color }) {
  const { glow, pale } = PAINTS[color];
  const pane = { x: -43, y: -43, width: 86, height: 86, rx: 10 };
  return (
    <>
      <rect {...pane} fill={glow} fill-opacity=".5" />
      <path d="M-41 8 8-41h22L-41 30ZM-6 41 41-6V4L4 41Z" fill={pale} opacity=".4" />
      <rect {...pane} fill="none" stroke={glow} stroke-width="7" />
      <rect {...pane} fill="none" stroke={pale} stroke-width="2.5" />
      <Shape color={color} radius={15} fill="#fff" />
    </>
  );
}

function Wall() {
  return (
    <g stroke={INK} stroke-width="4">
      <rect x="-43" y="-36" width="86" height="82" rx="10" fill="#7a3a4c" />
      <rect x="-43" y="-44" width="86" height="76" rx="10" fill="#c9705f" />
      <path d="M-34-36H-7M9-36h24M-34-11h6M-13-11h26M29-11h5M-34 14H-7M9 14h24" stroke="#eb9c7e" />
      <path d="M-41-19h82M-41 6h82M0-42v23M-21-19V6M21-19V6M0 6v24" stroke="#7a3a4c" stroke-linecap="butt" />
    </g>
  );
}
