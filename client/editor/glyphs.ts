import type { Glyph } from '../ui/controls/icon.tsx';

export const EDITOR_GLYPHS = {
  pencil: { solid: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11Z' },
  drafts: { solid: 'M4.5 4.5h4.5v4.5H4.5ZM15 4.5h4.5v4.5H15ZM4.5 15h4.5v4.5H4.5ZM15 15h4.5v4.5H15Z' },
} satisfies Record<string, Glyph>;
