import { times } from '../../../art/math.ts';
import { FIELDS } from '../../../engine/chunkey/roster.ts';
import { present } from '../../../engine/core/result.ts';
import { DAILY_RECIPE } from '../../../engine/park/daily.ts';
import type { Level } from '../../../engine/park/level.ts';
import { LEVEL_COUNT, ZONES, type Zone } from '../../../engine/park/zones.ts';
import { campaignLevel } from '../../../worker/boards/campaign.ts';
import {
  ARCADE_GAMES,
  type ArcadeGame,
  CARD_SIZE,
  type Card,
  type Setting,
  settingOf,
} from '../../../worker/cards/card.ts';
import type { KitIndex, Span } from '../../../worker/cards/kit.ts';
import { challengeCard } from '../../../worker/cards/park-cards.ts';
import { PIECES, piecesOf } from '../../../worker/cards/pieces.ts';
import { type Bitmap, overlay } from '../../drawing/bitmap.ts';
import { startResvg } from '../../drawing/svg.ts';
import { paintByNumbers } from './by-numbers.ts';
import { paletteOf } from './palette.ts';
import { drawPictures, type Pictures } from './pictures.ts';

/** A palette is fitted to the campaign's last boards, which between them have every colour. */
const SAMPLE_BOARDS = 4;

/** The file of the Worker's `Kit`. It has a floor for each size of the campaign and for the daily park. */
export async function kitFile(): Promise<Uint8Array> {
  await startResvg();
  const levels = times(LEVEL_COUNT, (index) => campaignLevel(index + 1));
  const pictures = drawPictures([...levels, DAILY_RECIPE]);

  const parts: Uint8Array[] = [];
  let length = 0;
  function store(bytes: Uint8Array): Span {
    const [start, padding] = [length, new Uint8Array(-bytes.length & 3)];
    parts.push(bytes, padding);
    length += bytes.length + padding.length;
    return [start, bytes.length];
  }

  const index: KitIndex = { pictures: {}, palettes: {} };
  for (const [name, drawn] of pictures) {
    const corner = present([...drawn.values()][0]);
    const { x, y, width, runs, colorings } = paintByNumbers([...drawn.values()]);
    index.pictures[name] = {
      x: corner.x + x,
      y: corner.y + y,
      width,
      runs: store(runs),
      colorings: Object.fromEntries([...drawn.keys()].map((key, at) => [key, store(present(colorings[at]))])),
    };
  }
  const fitPalette = (setting: Setting, samples: readonly Card[]): void => {
    const { colors, nearest } = paletteOf(samples.map((card) => inFullColor(card, pictures)));
    index.palettes[setting] = { colors: store(colors), nearest: store(nearest) };
  };
  for (const zone of ZONES) fitPalette(zone, sampleCards(zone, levels.slice(-SAMPLE_BOARDS)));
  for (const game of ARCADE_GAMES) fitPalette(game, arcadeSamples(game));

  const json = Buffer.from(JSON.stringify(index));
  const padding = Buffer.from(' '.repeat(-json.length & 3));
  const header = new Uint8Array(Uint32Array.of(json.length + padding.length).buffer);
  return Buffer.concat([header, json, padding, ...parts]);
}

function sampleCards(zone: Zone, levels: readonly Level[]): Card[] {
  const challenge = { board: 1, seconds: 1, peak: 4, stars: 2 };
  const cards = levels.map((level) => ({ ...challengeCard(challenge, level, 'ko'), zone }));
  return [...cards, { ...present(cards[0]), board: undefined, caption: '' }];
}

function arcadeSamples(game: ArcadeGame): Card[] {
  const card = { game, language: 'ko', heading: '', call: '', body: { stars: 2, note: '' } } as const;
  return game === 'chunkey' ? FIELDS.map((field) => ({ ...card, field })) : [card];
}

/** Without its words. */
function inFullColor(card: Card, pictures: Pictures): Bitmap {
  const bitmap = { ...CARD_SIZE, pixels: new Uint8ClampedArray(CARD_SIZE.width * CARD_SIZE.height * 4) };
  for (const { name, coloring, x, y } of [PIECES.backdrop(settingOf(card)), ...piecesOf(card)]) {
    const drawn = present(pictures.get(name)?.get(coloring), `"${name}" in "${coloring}"`);
    overlay(bitmap, drawn, { x: x + drawn.x, y: y + drawn.y });
  }
  return bitmap;
}
