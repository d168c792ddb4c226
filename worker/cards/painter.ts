import { THEMES } from '../../art/themes.ts';
import { startRun } from '../../engine/park/rules.ts';
import { type Zone, zoneOfLevel } from '../../engine/park/zones.ts';
import type { Language } from '../pages/words.ts';
import { type Bitmap, overlay } from './bitmap.ts';
import { CARD_SIZE, type Card } from './card.ts';
import { DEPOT_AREA, depotFloorSvg, drawDepot } from './depot.ts';
import { encodePng } from './png.ts';
import { quantize } from './quantize.ts';
import { drawBackground, drawForeground, groundSvg } from './scenery.ts';
import { FRAME_AREA, frameSvg, nameSvg, PANEL_AREA, recordSvg } from './sign.ts';
import { remembered, Sprites } from './sprites.ts';
import { renderSvg } from './svg.ts';

/** Paints cards, in the Worker and at build time alike: resvg draws what is flat, and the game's art the rest. */
export class CardPainter {
  readonly #font: Uint8Array;
  readonly #sprites = new Sprites();
  readonly #backdrops = new Map<Zone, Bitmap>();
  readonly #frames = new Map<Language | undefined, Bitmap>();

  constructor(font: Uint8Array) {
    this.#font = font;
  }

  /** resvg must have been started. */
  paint(card: Card): Promise<Uint8Array> {
    const zone = zoneOf(card);
    const theme = THEMES[zone];
    const { state } = startRun(card.level);
    const backdrop = remembered(this.#backdrops, zone, () => this.#paintBackdrop(zone));
    const picture = { ...backdrop, pixels: backdrop.pixels.slice() };
    const language = 'challenge' in card ? card.language : undefined;
    const frame = remembered(this.#frames, language, () =>
      renderSvg(frameSvg(language), FRAME_AREA, this.#font),
    );
    const panel = renderSvg('challenge' in card ? recordSvg(card) : nameSvg(card), PANEL_AREA, this.#font);

    overlay(picture, renderSvg(depotFloorSvg(card.level, theme), DEPOT_AREA), DEPOT_AREA);
    this.#sprites.draw(picture, (pen) => drawDepot(pen, state));
    overlay(picture, frame, FRAME_AREA);
    overlay(picture, panel, PANEL_AREA);
    this.#sprites.draw(picture, (pen) => drawForeground(pen, state, theme));
    return encodePng(quantize(picture));
  }

  #paintBackdrop(zone: Zone): Bitmap {
    const backdrop = renderSvg(groundSvg(THEMES[zone]), { x: 0, y: 0, ...CARD_SIZE });
    this.#sprites.draw(backdrop, (pen) => drawBackground(pen, THEMES[zone]));
    return backdrop;
  }
}

function zoneOf(card: Card): Zone {
  const board = 'challenge' in card ? card.challenge.board : card.name;
  return typeof board === 'number' ? zoneOfLevel(board) : 'gate';
}
