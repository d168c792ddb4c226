import type en from './en/prism.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/prism.ts', { import: 'default' }));

export const prism = section('prism');
export const prismLessons = section('prismLessons');
