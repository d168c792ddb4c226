import { DAILY_RECIPE } from '../../engine/park/daily.ts';
import { ZONES } from '../../engine/park/zones.ts';
import type { Alphabet } from './alphabet.ts';
import { type Canvas, lay, STRIDE } from './canvas.ts';
import { CARD_SIZE, type Card, type Setting, settingOf } from './card.ts';
import { Kit } from './kit.ts';
import { linesOf } from './lines.ts';
import { PIECES, type Piece, piecesOf } from './pieces.ts';
import { encodePng } from './png.ts';
import { write } from './writing.ts';

const blank = (): Uint8Array => new Uint8Array(STRIDE * CARD_SIZE.height);

/** A backdrop, laid once: bare, and for a zone with the daily park's floor too, which most cards have. */
interface Backdrop {
  readonly bare: Uint8Array;
  readonly floored?: Uint8Array;
}

/** Makes cards from the kit's file, in the Worker and at build time alike. */
export class Stamper {
  readonly #kit: Kit;
  readonly #backdrops = new Map<Setting, Backdrop>();
  /** Used by every card in turn, which is safe because nothing here waits. */
  readonly #rows = blank();

  constructor(kitFile: ArrayBufferLike) {
    this.#kit = new Kit(kitFile);
    for (const zone of ZONES) {
      const bare = this.#laid(zone, blank(), [PIECES.backdrop(zone)]).rows;
      const floored = this.#laid(zone, bare.slice(), [PIECES.floor(DAILY_RECIPE, zone)]).rows;
      this.#backdrops.set(zone, { bare, floored });
    }
  }

  /** A card's PNG, good until the next is made. It throws if the kit lacks a piece of the board, and never leaves one out. */
  stamp(card: Card, alphabets: readonly Alphabet[]): Uint8Array {
    const setting = settingOf(card);
    const { bare, floored = bare } = this.#backdropOf(setting);
    const pieces = piecesOf(card);
    const isFloored = 'zone' in card && pieces[0]?.name === PIECES.floor(DAILY_RECIPE, card.zone).name;
    this.#rows.set(isFloored ? floored : bare);
    const canvas = this.#laid(setting, this.#rows, isFloored ? pieces.slice(1) : pieces);
    for (const line of linesOf(card, alphabets)) write(canvas, line);
    return encodePng(canvas);
  }

  /** An arcade card has few pieces, and so has time to lay its backdrop when it is first wanted. */
  #backdropOf(setting: Setting): Backdrop {
    const backdrop = this.#backdrops.get(setting) ?? {
      bare: this.#laid(setting, blank(), [PIECES.backdrop(setting)]).rows,
    };
    this.#backdrops.set(setting, backdrop);
    return backdrop;
  }

  #laid(setting: Setting, rows: Uint8Array, pieces: readonly Piece[]): Canvas {
    const canvas = { ...this.#kit.palette(setting), rows };
    for (const piece of pieces) lay(canvas, this.#kit.picture(piece));
    return canvas;
  }
}
