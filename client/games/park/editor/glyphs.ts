import type { Glyph } from '../../../ui/controls/icon.tsx';

export const PARK_GLYPHS = {
  rail: { line: 'M8 3v18M16 3v18M4 7.5h16M4 16.5h16' },
  shuffle: {
    line: 'M3 7h3c5 0 5 10 10 10h1M3 17h3c5 0 5-10 10-10h1',
    solid: 'M21.5 7 18 4v6ZM21.5 17 18 14v6Z',
  },
  wand: {
    line: 'M4 20l8-8',
    solid: 'M15.5 3l1.6 3.9L21 8.5l-3.9 1.6-1.6 3.9-1.6-3.9L10 8.5l3.9-1.6Z',
  },
  menu: { line: 'M5 6h14M5 12h14M5 18h14' },
} satisfies Record<string, Glyph>;
