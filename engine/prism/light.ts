export const RED = 1;
export const GREEN = 2;
export const BLUE = 4;
export const WHITE = RED | GREEN | BLUE;

/** A mix of red, green and blue, as their bits. 0 is darkness. */
export type Light = number;

/** In the order of their bits: red, green, yellow, blue, magenta, cyan, white. */
export const COLORS = ['R', 'G', 'Y', 'B', 'M', 'C', 'W'] as const;
export type Color = (typeof COLORS)[number];

export function lightOf(color: Color): Light {
  return COLORS.indexOf(color) + 1;
}

export function colorOf(light: Light): Color | undefined {
  return COLORS[light - 1];
}
