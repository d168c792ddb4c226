import { regional } from '../region.ts';

const CARDINALS = new Intl.PluralRules('en');
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** The form of a word that goes with a number. */
export function plural(number: number, one: string, other = `${one}s`): string {
  return CARDINALS.select(number) === 'one' ? one : other;
}

/** Such as `1 bay` or `3 bays`. */
export const count = (number: number, noun: string): string => `${number} ${plural(number, noun)}`;

/** Such as `1st` or `12th`. */
export const ordinal = (place: number): string => `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`;

export const formatNumber = (number: number): string => number.toLocaleString(regional('en-US'));
