// The cabinets, apart from their games, so that the arcade does not download every game's texts.
import type en from './en/arcade.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/arcade.ts', { import: 'default' }));

export const prismCabinet = section('prismCabinet');
export const catCabinet = section('catCabinet');
export const dodgeCabinet = section('dodgeCabinet');
export const chunkeyCabinet = section('chunkeyCabinet');
