import type en from './en/chunkey.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/chunkey.ts', { import: 'default' }));

export const chunkey = section('chunkey');
