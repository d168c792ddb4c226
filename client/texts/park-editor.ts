import type en from './en/park-editor.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/park-editor.ts', { import: 'default' }));

export const parkEditor = section('parkEditor');
