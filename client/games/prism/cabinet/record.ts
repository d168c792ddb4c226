import { createLevelStars } from '../../../play/level-stars.ts';

export const prismStars = createLevelStars('prism');
