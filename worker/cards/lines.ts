/** Where a card's words go, and how large. They are sized to be read in a chat bubble, at a fifth of the width. */
import { formatClock, WORDS } from '../words/words.ts';
import type { Alphabet, Glyph } from './alphabet.ts';
import type { Card, TitleBody } from './card.ts';
import { type Line, widthOf } from './writing.ts';

/** The middles of what the build draws, and of the words that go on it. */
export const SIGN = { x: 892, headingY: 152, callY: 450, meterX: 1034 } as const;
export const CAPTION = { x: 310, y: 548 } as const;

const PLATE_TEXT_WIDTH = 300;
const TITLE_WIDTH = 424;
/** A title that would be smaller than this on one line takes two. */
const MIN_ONE_LINE = 56;

/** Letters and digits carry a name. It can do without an emoji, or an accent that no glyph has. */
const ESSENTIAL = /[\p{L}\p{N}]/u;

/** All that a card says. */
export function textOf(card: Card): string {
  const { heading, call, body } = card;
  return [
    heading,
    call,
    captionOf(card),
    'title' in body ? body.title : '',
    'record' in body ? '' : body.note,
  ].join('');
}

function captionOf(card: Card): string | undefined {
  return 'game' in card ? undefined : card.caption;
}

/** Each character comes from the first alphabet that has it. */
export function linesOf(card: Card, alphabets: readonly Alphabet[]): Line[] {
  const { language, heading, body, call } = card;
  const caption = captionOf(card);
  const line = (text: string, x: number, y: number, size: number, width: number): Line =>
    fitted(spell(text, alphabets), x, y, size, width);
  const onPlates = [
    line(heading, SIGN.x, SIGN.headingY, 46, PLATE_TEXT_WIDTH),
    line(call, SIGN.x, SIGN.callY, 36, PLATE_TEXT_WIDTH),
    ...(caption === undefined ? [] : [line(caption, CAPTION.x, CAPTION.y, 50, 400)]),
  ].map((each) => ({ ...each, outlined: true }));
  if ('record' in body) {
    return [
      ...onPlates,
      line(formatClock(body.record.seconds), 850, 365, 92, 196),
      line(`${WORDS[language].bays} ${body.record.peak}`, SIGN.meterX, 340, 30, 170),
    ];
  }
  if ('stars' in body) return [...onPlates, line(body.note, SIGN.x, 366, 64, TITLE_WIDTH)];
  const note = body.note === undefined ? [] : [line(body.note, SIGN.x, 378, 42, TITLE_WIDTH)];
  return [...onPlates, ...titleLines(body, alphabets), ...note];
}

function titleLines({ title, otherwise, note }: TitleBody, alphabets: readonly Alphabet[]): Line[] {
  const isLegible =
    spell(title, alphabets).length > 0 &&
    [...title].every((character) => !ESSENTIAL.test(character) || glyphsOf(character, alphabets));
  const glyphs = spell(isLegible ? title : (otherwise ?? title), alphabets);
  const y = note === undefined ? 304 : 274;
  const whole = fitted(glyphs, SIGN.x, y, 108, TITLE_WIDTH);
  if (whole.size >= MIN_ONE_LINE) return [whole];

  const halves = halvesOf(glyphs);
  const size = Math.min(...halves.map((half) => fitted(half, SIGN.x, y, 68, TITLE_WIDTH).size));
  return halves.map((half, row) => ({ glyphs: half, x: SIGN.x, y: y + (row - 0.5) * size * 1.08, size }));
}

/** At the space nearest the middle, unless that leaves one half over three quarters of the whole. */
function halvesOf(glyphs: readonly Glyph[]): Glyph[][] {
  const whole = widthOf(glyphs);
  const cuts = glyphs.map((glyph, at) => {
    const isSpace = glyph.length === 1;
    const halves = [glyphs.slice(0, at), glyphs.slice(isSpace ? at + 1 : at)];
    return { halves, cost: Math.max(...halves.map(widthOf)) + (isSpace ? 0 : whole / 4) };
  });
  return cuts.reduce((best, cut) => (cut.cost < best.cost ? cut : best)).halves;
}

function fitted(glyphs: readonly Glyph[], x: number, y: number, size: number, width: number): Line {
  return { glyphs, x, y, size: Math.min(size, width / widthOf(glyphs)) };
}

/** What cannot be shown is left out, with the space that it would have left over. */
function spell(text: string, alphabets: readonly Alphabet[]): Glyph[] {
  const shown = [...text].filter((character) => glyphsOf(character, alphabets)).join('');
  return [...shown.replace(/\s+/g, ' ').trim()].flatMap((character) => glyphsOf(character, alphabets) ?? []);
}

/** A styled or wide letter that no alphabet has is shown as the plain letters that it stands for. */
function glyphsOf(character: string, alphabets: readonly Alphabet[]): Glyph[] | undefined {
  const find = (one: string): Glyph | undefined => alphabets.find((each) => each.glyph(one))?.glyph(one);
  const own = find(character);
  if (own) return [own];
  const plain = [...character.normalize('NFKC')].map(find);
  return plain.every((glyph) => glyph !== undefined) ? plain : undefined;
}
