import { describe, expect, it } from 'vitest';
import { parseHex } from '../../art/color.ts';
import { LIVERY_TONES } from '../../art/palette.ts';
import { THEMES, tileColors } from '../../art/themes.ts';

const linear = (hex) =>
  parseHex(hex).map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));

function luminance(hex) {
  const [red, green, blue] = linear(hex);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of WCAG, which is all that is left in greyscale. */
function contrast(a, b) {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

/** The distance between two colours in CIELAB, where about 2 can just be seen. */
function difference(a, b) {
  const lab = (hex) => {
    const [red, green, blue] = linear(hex);
    const x = Math.cbrt((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
    const y = Math.cbrt(luminance(hex));
    const z = Math.cbrt((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
    return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
  };
  return Math.hypot(...lab(a).map((value, axis) => value - lab(b)[axis]));
}

describe.each(Object.entries(THEMES))('the floor of the %s zone', (_, theme) => {
  it.each(Object.entries(LIVERY_TONES))('sets off a ride in %s', (livery, { base, shade, ink }) => {
    for (const tile of tileColors(theme).tiles) {
      // A mystery ride has no hue to tell it by.
      expect(difference(base, tile)).toBeGreaterThan(livery === 'mystery' ? 10 : 30);
      expect(contrast(base, tile)).toBeGreaterThan(1.15);
      expect(contrast(shade, tile)).toBeGreaterThan(1.5);
      expect(contrast(ink, tile)).toBeGreaterThan(4.5);
    }
  });
});
