import type { Glyph } from './icon.tsx';

export const GLYPHS = {
  bulb: { line: 'M9.5 20.5h5', solid: 'M12 3a6 6 0 0 0-3.2 11v2.5h6.4V14A6 6 0 0 0 12 3Z' },
  undo: { line: 'M8 9h6.5a5.2 5.2 0 0 1 0 10.4H9', solid: 'M3.5 9 9 4.3v9.4Z' },
  redo: { line: 'M16 9H9.5a5.2 5.2 0 0 0 0 10.4H15', solid: 'M20.5 9 15 4.3v9.4Z' },
  plus: { line: 'M12 5.5v13M5.5 12h13' },
  minus: { line: 'M5.5 12h13' },
  folder: { solid: 'M3.5 5.5h5.5l2 2.5h9.5v11h-17Z' },
  save: { line: 'M4.5 15v5h15v-5M12 3.5V11', solid: 'M12 15l-4.5-5h9Z' },
  copy: { line: 'M4.5 15V4H15', solid: 'M9.5 9h10v11.5h-10Z' },
  paste: { line: 'M7 5.5H5V21h14V5.5h-2M9.5 12h5m-5 4.5h5', solid: 'M9.5 3h5v3.5h-5Z' },
  trash: { line: 'M4.5 6.5h15M10 3.5h4', solid: 'M7 11h10l-1 9.5H8Z' },
  warning: { line: 'M12 4.5v9m0 5.7v.1' },
  sliders: { line: 'M3.5 7.5h17m-17 9h17', solid: 'M7.5 4h2v7h-2ZM14.5 13h2v7h-2Z' },
  pencil: { solid: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11Z' },
  drafts: { solid: 'M4.5 4.5h4.5v4.5H4.5ZM15 4.5h4.5v4.5H15ZM4.5 15h4.5v4.5H4.5ZM15 15h4.5v4.5H15Z' },
} satisfies Record<string, Glyph>;
