import { regional } from '../region.ts';

const LISTS = new Intl.ListFormat('ja');

/** Such as `3つ`. That counter stops at nine, so `beyond` takes over from there. */
export const few = (number: number, beyond = '個'): string =>
  `${number}${number >= 1 && number <= 9 ? 'つ' : beyond}`;

/** A number of bays, without the noun. */
export const places = (number: number): string => few(number, 'か所');

export const list = (items: readonly string[]): string => LISTS.format(items);

export const formatNumber = (number: number): string => number.toLocaleString(regional('ja-JP'));
