// Lengths are in the game's own pixels, with y running down. A screen shows the same field at any size.

export const STEPS_PER_S = 120;

export const FIELD = { width: 600, height: 1060 } as const;
export const BAR = { width: 108, height: 34, top: 890 } as const;

/** Where the middle of the bar can be. */
export const BAR_RANGE = { from: BAR.width / 2, to: FIELD.width - BAR.width / 2 } as const;

/** Things appear with their bottom here, above the top of the tallest screen. */
export const SPAWN_Y = -140;

/** A held key or stick reaches its full speed over `rampS`, so that a short tap makes a fine adjustment. */
export const STEERING = { pxPerS: 780, rampS: 0.1 } as const;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export function barBox(x: number): Box {
  return { left: x - BAR.width / 2, top: BAR.top, width: BAR.width, height: BAR.height };
}

/** The room between two boxes from side to side. It is negative where one stands over the other. */
export function sidewaysGap(a: Box, b: Box): number {
  return Math.max(a.left - (b.left + b.width), b.left - (a.left + a.width));
}

export function overlaps(a: Box, b: Box): boolean {
  return sidewaysGap(a, b) < 0 && a.top < b.top + b.height && b.top < a.top + a.height;
}

/** Where the middle of the bar can wait while these blocks pass, at least `margin` from each. */
export function openings(blocks: readonly Box[], margin: number): Span[] {
  const reach = BAR.width / 2 + margin;
  const spans: Span[] = [];
  let from: number = BAR_RANGE.from;
  for (const { left, width } of blocks.toSorted((a, b) => a.left - b.left)) {
    spans.push({ from, to: Math.min(left - reach, BAR_RANGE.to) });
    from = Math.max(from, left + width + reach);
  }
  return [...spans, { from, to: BAR_RANGE.to }].filter((span) => span.from <= span.to);
}
