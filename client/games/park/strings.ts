import { defineStrings } from '../../ui/language.ts';
import type en from './strings/en.ts';

/** The names that several of the park's screens use. */
export const t = defineStrings(import.meta.glob<typeof en>('./strings/*.ts', { import: 'default' }));
