/** Rounded up, so that a spear just outside the close circle never reads as on it. */
export function formatLength(lengthM: number): string {
  const cm = Math.ceil(lengthM * 100);
  return cm < 100 ? `${cm} cm` : `${(cm / 100).toFixed(2)} m`;
}
