import type en from './en/dodge.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/dodge.ts', { import: 'default' }));

export const dodge = section('dodge');
