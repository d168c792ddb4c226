import { regional } from '../region.ts';

// Brazil's rules count 0 as "one", but Brazilians write "0 estrelas", as Portugal's rules have it.
const CARDINALS = new Intl.PluralRules('pt-PT');

/** The form of a word that goes with a number. */
export function plural(number: number, one: string, other = `${one}s`): string {
  return CARDINALS.select(number) === 'one' ? one : other;
}

export const formatNumber = (number: number): string => number.toLocaleString(regional('pt-BR'));

/** Such as `1 vaga` or `3 vagas`. */
export const count = (number: number, one: string, other?: string): string =>
  `${formatNumber(number)} ${plural(number, one, other)}`;

export const seats = (number: number): string => count(number, 'lugar', 'lugares');

export const allOf = (items: readonly string[]): string => new Intl.ListFormat('pt').format(items);

export const anyOf = (choices: readonly (string | number)[]): string =>
  new Intl.ListFormat('pt', { type: 'disjunction' }).format(choices.map(String));

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Right for the names of the game's own pieces, which begin with their noun. */
const isFeminine = (name: string): boolean => /^([^ -]*a|fonte)([ -]|$)/.test(name);

export const the = (name: string): string => `${isFeminine(name) ? 'a' : 'o'} ${name}`;

export const The = (name: string): string => capitalize(the(name));

export const a = (name: string): string => `${isFeminine(name) ? 'uma' : 'um'} ${name}`;

/** Such as `xícara vermelha` or `carrossel vermelho`. */
export const colored = (noun: string, color: string): string =>
  `${noun} ${isFeminine(noun) ? color.replace(/o$/, 'a') : color}`;

/** Such as `às 16:00`, `à 1:00` or `à meia-noite`. */
export const at = (time: string): string => `${/^(0?[01]\D|\D)/.test(time) ? 'à' : 'às'} ${time}`;
