import type { Color } from '../engine/park/pieces.ts';

/** A ride's colour as shown: one of the eight, or white while it is a mystery. */
export type Livery = Color | 'mystery';

/** One colour from highlight to outline. Shade leans cool, except that yellow turns amber, not olive. */
export interface Tones {
  readonly light: string;
  readonly base: string;
  readonly shade: string;
  readonly ink: string;
}

export const LIVERY_TONES: Readonly<Record<Livery, Tones>> = {
  R: { light: '#FF7A6E', base: '#E01B30', shade: '#8E0F38', ink: '#4A0A2C' },
  B: { light: '#A5D2FF', base: '#3A8CFF', shade: '#1F47BE', ink: '#182468' },
  Y: { light: '#FFFBB8', base: '#FFE92E', shade: '#E0960F', ink: '#5E3A14' },
  G: { light: '#84E89A', base: '#1FB265', shade: '#0B6A52', ink: '#0A3638' },
  P: { light: '#B584FF', base: '#7028DC', shade: '#401598', ink: '#220C56' },
  O: { light: '#FFC970', base: '#FA8A0A', shade: '#BC460C', ink: '#5A2214' },
  K: { light: '#FFC2DE', base: '#F76AB0', shade: '#B52F86', ink: '#5A1850' },
  T: { light: '#ABF8F6', base: '#14D2E2', shade: '#0B83AC', ink: '#0C3C60' },
  mystery: { light: '#FFFFFF', base: '#EFEDFA', shade: '#9A95C2', ink: '#39326B' },
};

export const NAVY = '#2B2457';
export const CREAM = '#FFF8EA';
export const GOLD = '#FFC93A';
export const WHITE = '#FFFFFF';
