import { defineStrings } from '../../../../ui/language.ts';
import type en from './strings/en.ts';

export const t = defineStrings(import.meta.glob<typeof en>('./strings/*.ts', { import: 'default' }));
