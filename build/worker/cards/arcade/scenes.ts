import type { ArcadeGame } from '../../../../worker/cards/card.ts';
import { catSvg } from './cat.ts';
import { chunkeySvg } from './chunkey.ts';
import { dodgeSvg } from './dodge.ts';
import { prismSvg } from './prism.ts';

/** Each fills the card, and keeps what matters to the left of the sign. */
export const SCENES: Readonly<Record<ArcadeGame, () => string>> = {
  prism: prismSvg,
  cat: catSvg,
  dodge: dodgeSvg,
  chunkey: chunkeySvg,
};
