import { ok, type Result, refuse } from '../core/result.ts';
import type { Booster } from './pieces.ts';

export type Move =
  | { readonly type: 'send'; readonly ride: string }
  /** A positive distance is right or down. */
  | { readonly type: 'slide'; readonly ride: string; readonly distance: number }
  | { readonly type: 'crane'; readonly ride: string }
  | { readonly type: 'bay' }
  | { readonly type: 'paint'; readonly ride: string };

export interface BadNotation {
  readonly code: 'bad-notation';
}

const SEND_OR_SLIDE = /^([a-z])([+-][1-9]\d*)?$/;
const AIMED_BOOSTER = /^(crane|paint):([a-z])$/;

export function parseMove(word: string): Result<Move, BadNotation> {
  if (word === 'bay') return ok({ type: 'bay' });

  const [, ride, distance] = SEND_OR_SLIDE.exec(word) ?? [];
  if (ride)
    return ok(distance ? { type: 'slide', ride, distance: Number(distance) } : { type: 'send', ride });

  const [, booster, aim] = AIMED_BOOSTER.exec(word) ?? [];
  if (aim) return ok({ type: booster === 'crane' ? 'crane' : 'paint', ride: aim });

  return refuse({ code: 'bad-notation' });
}

export function formatMove(move: Move): string {
  switch (move.type) {
    case 'send':
      return move.ride;
    case 'slide':
      return `${move.ride}${move.distance > 0 ? '+' : ''}${move.distance}`;
    case 'bay':
      return 'bay';
    case 'crane':
    case 'paint':
      return `${move.type}:${move.ride}`;
  }
}

/** The words of a move list, which any white space separates. */
export function splitMoves(moves: string): string[] {
  return moves.split(/\s+/).filter((word) => word !== '');
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join(' ');
}

export function boosterOf(move: Move): Booster | undefined {
  return move.type === 'send' || move.type === 'slide' ? undefined : move.type;
}
