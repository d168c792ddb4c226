/** On a 24 × 24 grid. `line` is stroked and `solid` is filled, both in the text's colour. */
export interface Glyph {
  readonly line?: string;
  readonly solid?: string;
}

const GLYPHS = {
  back: { line: 'M14.5 5 7.5 12l7 7' },
  next: { line: 'M9.5 5l7 7-7 7' },
  close: { line: 'M6.5 6.5l11 11m0-11-11 11' },
  check: { line: 'M5 12.5l5 5L19 7' },
  play: { solid: 'M7.5 4.5v15L19.5 12Z' },
  pause: { solid: 'M6.5 5h2.5v14H6.5ZM15 5h2.5v14H15Z' },
  retry: { line: 'M18.8 15a7.3 7.3 0 1 1-1.5-7.7', solid: 'M20 4v6h-6Z' },
  home: { solid: 'M12 3.5 3 11.5h2.5V20h4v-5.5h5V20h4v-8.5H21Z' },
  map: { solid: 'M3 6.5l3.7-1.7v13L3 19.5ZM10.2 4.8l3.6 1.7v13l-3.6-1.7ZM17.3 6.5 21 4.8v13l-3.7 1.7Z' },
  settings: {
    line: 'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11ZM12 3.3V6m0 12v2.7M3.3 12H6m12 0h2.7M5.9 5.9l1.8 1.8m8.6 8.6 1.8 1.8m0-12.2-1.8 1.8m-8.6 8.6-1.8 1.8',
  },
  help: { line: 'M7.5 8.3a4.5 4.3 0 1 1 6.8 3.7Q12 13.2 12 14.6M12 20v.1' },
  clock: { line: 'M12 5.5a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 10v3.8l2.2 1.4M10 2.3h4' },
  lock: { line: 'M8 11V8a4 4 0 0 1 8 0v3', solid: 'M5.5 11.5h13V20h-13Z' },
  trophy: {
    line: 'M6 6H3q0 5 4.5 5.5M18 6h3q0 5-4.5 5.5M12 14v5m-4 1h8',
    solid: 'M7 3.5h10V9a5 5 0 0 1-10 0Z',
  },
  calendar: {
    line: 'M4 7h16v13H4ZM8 3.3V6m8-2.7V6M9 15h.1m5.8 0h.1',
    solid: 'M4 6h16v4H4Z',
  },
  chart: { solid: 'M4 13h2.5v7H4ZM10.7 4h2.6v16h-2.6ZM17.5 9H20v11h-2.5Z' },
  exit: { line: 'M11 4H4.5v16H11M10 12h7', solid: 'M21 12l-4.5-4.5v9Z' },
  share: { line: 'M4.5 14v6h15v-6M12 15V6', solid: 'M12 2.5 7.5 7.5h9Z' },
  flag: { line: 'M5.5 3.5V21', solid: 'M6 4.5c5-2.5 7 2.5 13.5 0V13c-6.5 2.5-8.5-2.5-13.5 0Z' },
  person: { solid: 'M12 3.5a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6ZM5 20a7 6.3 0 0 1 14 0Z' },
  friends: {
    solid:
      'M8.5 4.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM2.5 20a6 5.5 0 0 1 12 0ZM17 6.5a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8ZM18.5 20c0-2-.5-3.7-1.5-5 3 0 4.5 2 4.5 5Z',
  },
} satisfies Record<string, Glyph>;

export type IconName = keyof typeof GLYPHS;

/** Decorative: its meaning belongs in the text or label beside it. A screen can bring a glyph of its own. */
export function Icon({ name }: { readonly name: IconName | Glyph }) {
  const { line, solid }: Glyph = typeof name === 'string' ? GLYPHS[name] : name;
  const layer = (color: string, extraWidth: number) => (
    <g style={{ color }} stroke="currentColor">
      {line && <path d={line} fill="none" stroke-width={3 + extraWidth} />}
      {solid && <path d={solid} fill="currentColor" stroke-width={2 + extraWidth} />}
    </g>
  );
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {layer('var(--icon-outline, transparent)', 3.6)}
      {layer('inherit', 0)}
    </svg>
  );
}
