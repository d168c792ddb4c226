import { createLevelStars } from '../../../play/level-stars.ts';

export const catStars = createLevelStars('cat');
