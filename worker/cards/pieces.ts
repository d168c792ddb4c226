/** Which of the kit's pictures a card is made of, and where. The build draws every picture that is named here. */
import { times } from '../../art/math.ts';
import { type Mark, marksOf } from '../../art/pen.ts';
import type { Point } from '../../art/projection.ts';
import type { Field } from '../../engine/chunkey/roster.ts';
import type { Board } from '../../engine/park/level.ts';
import { startRun } from '../../engine/park/rules.ts';
import type { Zone } from '../../engine/park/zones.ts';
import type { Language } from '../../engine/site/languages.ts';
import type { ArcadeCard, ArcadeGame, Card, RecordBody, Setting } from './card.ts';
import { type DepotSize, drawDepot, type Track, tracksOf } from './depot.ts';

/** A picture in one of its colourings, moved by some whole pixels from where it was drawn. */
export interface Piece extends Point {
  readonly name: string;
  readonly coloring: string;
}

export type BayLook = 'within' | 'past' | 'empty';

const piece = (name: string, coloring = '', { x, y }: Point = { x: 0, y: 0 }): Piece => ({
  name,
  coloring,
  x: Math.round(x),
  y: Math.round(y),
});

const percent = (value: number): number => Math.round(value * 100);

export const PIECES = {
  /** All that a setting's cards share: the ground, the scenery and the blank sign. */
  backdrop: (setting: Setting) => piece(`backdrop ${setting}`),
  field: (field: Field) => piece(`field ${field}`),
  /** An arcade game's name above the sign, and the park's below it. */
  gameLogo: (game: ArcadeGame, language: Language) => piece(`logo ${game} ${language}`),
  floor: ({ cols, rows }: DepotSize, zone: Zone) => piece(`floor ${cols}x${rows}`, zone),
  track: (track: Track, zone: Zone) => piece(`track ${track.across} ${track.cells}`, zone, track),
  fairground: (zone: Zone) => piece('fairground', zone),
  captionPlate: () => piece('caption plate'),
  logo: (language: Language) => piece(`logo ${language}`),
  stopwatch: () => piece('stopwatch'),
  star: (place: number, earned: boolean) => piece(`star ${place} ${earned}`),
  bay: (place: number, bays: number, look: BayLook) => piece(`bay ${place} of ${bays}`, look),
  /** Any of the game's own art, which is drawn about its origin. */
  mark(mark: Mark) {
    const pose = `${percent(mark.scaleX)} ${percent(mark.scaleY)} ${percent(mark.rotation)} ${percent(mark.alpha)}`;
    return piece(`${mark.art.join()} ${pose}`, mark.livery, mark);
  },
};

/** What lies on the backdrop, from back to front. On a park's card, the first is the floor or the fairground. */
export function piecesOf(card: Card): Piece[] {
  if ('game' in card) return arcadePieces(card);
  const { language, zone, board, caption, body } = card;
  return [
    ...(board ? depotPieces(board, zone) : [PIECES.fairground(zone)]),
    ...(caption === undefined ? [] : [PIECES.captionPlate()]),
    PIECES.logo(language),
    ...('record' in body ? recordPieces(body) : []),
  ];
}

function arcadePieces({ game, field, language, body }: ArcadeCard): Piece[] {
  return [
    ...(field ? [PIECES.field(field)] : []),
    PIECES.gameLogo(game, language),
    ...('stars' in body ? starPieces(body.stars) : []),
  ];
}

function starPieces(stars: number): Piece[] {
  return times(3, (place) => PIECES.star(place, place < stars));
}

function depotPieces(board: Board, zone: Zone): Piece[] {
  const { state } = startRun(board);
  return [
    PIECES.floor(board, zone),
    ...tracksOf(board).map((track) => PIECES.track(track, zone)),
    ...marksOf((pen) => drawDepot(pen, state)).map(PIECES.mark),
  ];
}

function recordPieces({ record: { stars, peak }, limits }: RecordBody): Piece[] {
  const { bays, target } = limits ?? { bays: peak, target: peak };
  const cells = Math.max(bays, peak);
  return [
    ...starPieces(stars),
    PIECES.stopwatch(),
    ...times(cells, (place) =>
      PIECES.bay(place, cells, place >= peak ? 'empty' : place < target ? 'within' : 'past'),
    ),
  ];
}
