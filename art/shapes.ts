import type { Livery } from './palette.ts';

/**
 * Each colour has a shape, so that the game can be played in greyscale. Shapes are SVG path data that reach about
 * 10 to each side of the origin, and use the non-zero fill rule.
 */
export const SHAPE_PATHS: Readonly<Record<Livery, string>> = {
  // Heart
  R: 'M0 9.6C-3 7.4-10 3-10-3a5.4 5.4 0 0 1 10-2.8A5.4 5.4 0 0 1 10-3C10 3 3 7.4 0 9.6Z',
  // Circle
  B: 'M-8.8 0a8.8 8.8 0 1 1 17.6 0a8.8 8.8 0 1 1-17.6 0Z',
  // Star
  Y: 'M-1-9.8q1-1.6 2 0l2.5 5.4 6.1.8q1.7.4.6 1.8L5.7 2.4l1.1 6.1q.1 1.7-1.6 1.1L0 6.7l-5.2 2.9q-1.7.6-1.6-1.1l1.1-6.1-4.5-4.2q-1.1-1.4.6-1.8l6.1-.8Z',
  // Clover
  G: 'M-3.9-2.6a4.8 4.8 0 1 1 7.8 0a4.8 4.8 0 1 1-2.7 7.2L2.9 10h-5.8l1.7-5.4a4.8 4.8 0 1 1-2.7-7.2Z',
  // Diamond
  P: 'M-.9-10.4q.9-1.1 1.8 0L8.3-.9q.7.9 0 1.8L.9 10.4q-.9 1.1-1.8 0L-8.3.9q-.7-.9 0-1.8Z',
  // Moon
  O: 'M.6-9.6A9.6 9.6 0 1 0 9.4 3.4A7.7 7.7 0 0 1 .6-9.6Z',
  // Flower, with a hole for its eye
  K: 'M-3.5-4.9a3.9 3.9 0 1 1 7 0a3.9 3.9 0 1 1 2.2 6.7a3.9 3.9 0 1 1-5.7 4.2a3.9 3.9 0 1 1-5.7-4.2a3.9 3.9 0 1 1 2.2-6.7ZM-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0Z',
  // Drop
  T: 'M0-11C2-7 7.2-2.4 7.2 2.8a7.2 7.2 0 0 1-14.4 0C-7.2-2.4-2-7 0-11Z',
  // Question mark
  mystery:
    'M-6.6-3.6a6.6 6.2 0 1 1 10 5.2Q2 2.4 2 4h-4.2Q-2.4.2.8-1.6A2.4 2.2 0 1 0-2.4-3.6ZM-2.5 8a2.4 2.4 0 1 1 4.8 0a2.4 2.4 0 1 1-4.8 0Z',
};
