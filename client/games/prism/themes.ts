import type { Idea } from '../../../engine/prism/chapters.ts';

interface Theme {
  /** The top of the night sky, and the ground of the map. */
  readonly night: string;
  readonly dusk: string;
  /** The board's frame, and the kerb of the map's road. */
  readonly frame: string;
}

export const THEMES: Readonly<Record<Idea, Theme>> = {
  mirrors: { night: '#252a7c', dusk: '#8a78e8', frame: '#6f86ff' },
  splitters: { night: '#0f4468', dusk: '#3fb6c4', frame: '#27b9c9' },
  filters: { night: '#48206f', dusk: '#e673b4', frame: '#e468b4' },
  prisms: { night: '#1b3a80', dusk: '#f79a86', frame: '#f2705f' },
  mixing: { night: '#12464f', dusk: '#e9b96e', frame: '#43b977' },
  walls: { night: '#2a1a55', dusk: '#8f4fc9', frame: '#9c62ee' },
};
