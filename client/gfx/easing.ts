export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

export function easeInOut(t: number): number {
  return t * t * (3 - 2 * t);
}

/** Overshoots a little and comes back. */
export function easeOutBack(t: number): number {
  return 1 + 2.9 * (t - 1) ** 3 + 1.9 * (t - 1) ** 2;
}

/** From 0 up to 1 and back: a hop. */
export function arc(t: number): number {
  return 4 * t * (1 - t);
}

/** Swings about 0 and dies away. */
export function wobble(t: number, swings: number): number {
  return Math.sin(t * Math.PI * swings) * (1 - t);
}

/** Closes most of the way to `target` every `paceMs`, whatever the frame rate, and lands on it exactly. */
export function approach(value: number, target: number, ms: number, paceMs: number): number {
  const next = target + (value - target) * Math.exp(-ms / paceMs);
  return Math.abs(next - target) < 0.01 ? target : next;
}
