// A player is shown as one of the park's guests. Stored avatars are these numbers, so a new look takes the next ones.
import { hashText } from '../core/hash.ts';
import { present } from '../core/result.ts';
import { COLORS, type Color } from './pieces.ts';

export const AVATAR_LOOKS = 6;
export const AVATAR_COUNT = AVATAR_LOOKS * COLORS.length;

/** A player as others see them. */
export interface Shown {
  readonly name: string;
  /** Left out until they choose one. */
  readonly avatar?: number | undefined;
}

/** A player as a row of the database has them. */
export interface ShownRow {
  readonly name: string;
  readonly avatar?: number | null | undefined;
}

export interface Outfit {
  /** The face and hair. */
  readonly look: number;
  readonly color: Color;
}

export function shownAs({ name, avatar }: ShownRow): Shown {
  return typeof avatar === 'number' ? { name, avatar } : { name };
}

export function isAvatar(avatar: number): boolean {
  return Number.isInteger(avatar) && avatar >= 0 && avatar < AVATAR_COUNT;
}

/** Until a player chooses, their name picks the same guest on every device, with nothing stored. */
export function avatarOf({ name, avatar }: ShownRow): number {
  return avatar ?? hashText(name) % AVATAR_COUNT;
}

export function outfitOf(avatar: number): Outfit {
  return {
    look: Math.floor(avatar / COLORS.length) % AVATAR_LOOKS,
    color: present(COLORS[avatar % COLORS.length]),
  };
}

export function avatarIn({ look, color }: Outfit): number {
  return look * COLORS.length + COLORS.indexOf(color);
}
