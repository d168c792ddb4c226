// Playing against others.
import type en from './en/social.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/social.ts', { import: 'default' }));

export const ranking = section('ranking');
export const places = section('places');
export const stake = section('stake');
export const week = section('week');
export const league = section('league');
export const clubs = section('clubs');
export const race = section('race');
export const report = section('report');
