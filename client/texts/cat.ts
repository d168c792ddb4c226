import type en from './en/cat.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/cat.ts', { import: 'default' }));

export const cat = section('cat');
export const catLessons = section('catLessons');
