import type en from './en/cat-editor.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/cat-editor.ts', { import: 'default' }));

export const catEditor = section('catEditor');
