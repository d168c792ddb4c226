import { defineStrings } from '../shell/language.ts';

export const t = defineStrings({ en: { arcade: 'Arcade' }, ko: { arcade: '오락실' } });
