// All that is said on the way from home to level 1, and from a challenge link to its board.
import type en from './en/first.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/first.ts', { import: 'default' }));

export const common = section('common');
export const play = section('play');
export const home = section('home');
export const park = section('park');
export const parkCabinet = section('parkCabinet');
export const board = section('board');
export const guided = section('guided');
