import { CREAM, GOLD, NAVY } from '../palette.ts';
import { glowing, livery, matte, type Paint, paint } from '../solid/paint.ts';

export const LIVERY = livery();
export const LIVERY_LIGHT = livery(0.5);
export const LIVERY_DARK = livery(-0.55);

export const PORCELAIN: Paint = {
  tones: { light: '#FFFFFF', base: '#FFFFFF', shade: '#B9B0DE', ink: NAVY },
  bias: 0.1,
  gloss: 0.6,
  relief: 0.9,
};
export const IVORY: Paint = {
  ...PORCELAIN,
  tones: { light: '#FFFFFF', base: CREAM, shade: '#D2AC92', ink: '#4A2C48' },
};
export const BRASS = paint(GOLD, { gloss: 0.8 });
export const WOOD = paint('#C97B3A', { gloss: 0.25 });
export const DARK_WOOD = matte('#8A4A2A');
export const STEEL = paint('#C9D1E8', { gloss: 0.8 });
export const IRON = paint('#4A4F78');
export const RUBBER = paint('#35305A', { gloss: 0.2 });
export const EYE = paint('#2B2040', { gloss: 0, relief: 0 });
export const CHERRY = paint('#F4504F');
export const BULB = glowing('#FFF3B0');
export const WATER = paint('#6CCBFF', { gloss: 0.8 });
export const LEAF = matte('#45B85C');

/** For the toys of the depot, whose upright sides are in shade and would be dull in the usual paints. */
export const ENAMEL: Paint = { ...livery(0.3), relief: 0.85 };
export const CHINA: Paint = { ...PORCELAIN, bias: 0.25, relief: 0.7 };
export const GILT: Paint = { ...BRASS, bias: 0.25, relief: 0.6 };
/** A toy's white face stays evenly lit, so that what is printed on it reads. */
export const FACE: Paint = { ...PORCELAIN, relief: 0.15, gloss: 0 };
