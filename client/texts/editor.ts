// What every editor says.
import type en from './en/editor.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/editor.ts', { import: 'default' }));

export const kit = section('kit');
