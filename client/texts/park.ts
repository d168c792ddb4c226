// The park beyond its first board: aids to planning, stalls, results, lessons, the coach, and a player's record.
import type en from './en/park.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/park.ts', { import: 'default' }));

export const planning = section('planning');
export const stall = section('stall');
export const parkMap = section('parkMap');
export const crown = section('crown');
export const result = section('result');
export const versus = section('versus');
export const lessons = section('lessons');
export const help = section('help');
export const coach = section('coach');
export const endless = section('endless');
export const ownPark = section('ownPark');
export const menus = section('menus');
export const stats = section('stats');
export const archive = section('archive');
