import type { Glyph } from '../ui/controls/icon.tsx';

export const GLYPHS = {
  copy: { line: 'M4.5 15.5v-12h11', solid: 'M9.5 8.5h10v12h-10Z' },
  shuffle: {
    line: 'M3 7h3c6 0 5 10 11 10h1M3 17h3c6 0 5-10 11-10h1',
    solid: 'M18 4l3.5 3-3.5 3ZM18 14l3.5 3-3.5 3Z',
  },
  key: { line: 'M8 11.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM11.5 12.5 20 4m-3 3 3.5 3.5' },
  fingerprint: { line: 'M3.5 15v-3a8.5 8.5 0 0 1 17 0v3M8 20v-8a4 4 0 0 1 8 0v8M12 13v8' },
  eye: { line: 'M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12ZM12 11.5v1' },
  pencil: { solid: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19Z' },
  leave: { line: 'M10 4H4.5v16H10M10.5 12H17', solid: 'M16.5 8l4.5 4-4.5 4Z' },
  outside: { line: 'M9 5H4v15h15v-5M11 13l7-7', solid: 'M14.5 3.5h6v6Z' },
  download: { line: 'M4.5 15v5h15v-5M12 3.5V11', solid: 'M12 15.5 7.5 10.5h9Z' },
  bin: { line: 'M4.5 6.5h15M10 3.5h4', solid: 'M6.5 11h11l-1 9.5h-9Z' },
  qr: {
    line: 'M4 4h5.5v5.5H4ZM14.5 4H20v5.5h-5.5ZM4 14.5h5.5V20H4ZM14.5 14.5h.1M20 14.5h.1M17.2 17.2h.1M14.5 20h.1M20 20h.1',
  },
  cloud: { solid: 'M7 18.5a4.2 4.2 0 0 1-.5-8.4 5.6 5.6 0 0 1 11-.3A4.4 4.4 0 0 1 17 18.5Z' },
} satisfies Record<string, Glyph>;
