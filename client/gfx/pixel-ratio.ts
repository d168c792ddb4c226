/** Device pixels to a CSS pixel, capped where more would cost memory and show nothing. */
export function pixelRatio(): number {
  return Math.min(2, Math.max(1, devicePixelRatio));
}
