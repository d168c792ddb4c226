import { starsKind } from '../site/level-stars.ts';
import { LEVEL_COUNT } from './chapters.ts';

export const PRISM_STARS = starsKind('prism', LEVEL_COUNT);
