import { regional } from '../region.ts';

const CARDINALS = new Intl.PluralRules('es');

/** The form of a word that goes with a number. */
export function plural(number: number, one: string, other = `${one}s`): string {
  return CARDINALS.select(number) === 'one' ? one : other;
}

export const formatNumber = (number: number): string => number.toLocaleString(regional('es-ES'));

/** Such as `1 estrella` or `3 estrellas`. */
export const count = (number: number, one: string, other?: string): string =>
  `${formatNumber(number)} ${plural(number, one, other)}`;

export const bays = (number: number): string => count(number, 'andén', 'andenes');

export const allOf = (items: readonly string[]): string => new Intl.ListFormat('es').format(items);

export const anyOf = (choices: readonly (string | number)[]): string =>
  new Intl.ListFormat('es', { type: 'disjunction' }).format(choices.map(String));

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Right for the names of the game's own pieces, which begin with their noun. */
const isFeminine = (name: string): boolean => /^(\S*a|fuente)( |$)/.test(name);

export const the = (name: string): string => `${isFeminine(name) ? 'la' : 'el'} ${name}`;

export const The = (name: string): string => capitalize(the(name));

export const a = (name: string): string => `${isFeminine(name) ? 'una' : 'un'} ${name}`;

/** Such as `taza roja` or `carrusel rojo`. */
export const colored = (noun: string, color: string): string =>
  `${noun} ${isFeminine(noun) ? color.replace(/o$/, 'a') : color}`;

/** A time of day with its article: `la 1:00`, `las 16:00` or `medianoche`. */
export const hour = (time: string): string =>
  /^\d/.test(time) ? `${/^0?1\D/.test(time) ? 'la' : 'las'} ${time}` : time;

/** Adds a full stop, unless `p.m.` has brought one. */
export const sentence = (text: string): string => text.replace(/\.?$/, '.');
