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

/** Two letters that the alphabets have no room for, with the forms that Japanese accepts in their place. */
const VARIANTS: Readonly<Record<string, string>> = { 𠮟: '叱', 﨑: '崎' };

/** No line of Japanese starts with one of these, or ends with an opening bracket. */
const UNBREAKABLE = /^[（「『(]|[、。！？!?）」』)ー〜・々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]$/;
/** A phrase mostly ends with its particle or a mark, and a word where the script changes. */
const PHRASE_END = /^(?:[、。！？!?・].|[ぁ-ん][^ぁ-ん]|[ァ-ー][一-鿿]|[一-鿿][ァ-ヶ])$/;

/** The characters of a card that an alphabet cannot show, each in its plainest form. */
export function lackedLetters(card: Card, alphabet: Alphabet): string[] {
  return [...textOf(card)].filter((character) => !glyphsOf(character, [alphabet])).flatMap(plainOf);
}

/** All that a card says. */
function textOf(card: Card): string {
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
  const text = isLegible ? title : (otherwise ?? title);
  const y = note === undefined ? 304 : 274;
  const whole = fitted(spell(text, alphabets), SIGN.x, y, 108, TITLE_WIDTH);
  if (whole.size >= MIN_ONE_LINE) return [whole];

  const halves = halvesOf(text, alphabets);
  const size = Math.min(...halves.map((half) => fitted(half, SIGN.x, y, 68, TITLE_WIDTH).size));
  return halves.map((half, row) => ({ glyphs: half, x: SIGN.x, y: y + (row - 0.5) * size * 1.08, size }));
}

/** At the space or the end of a phrase nearest the middle, unless that leaves one half over three quarters of the whole. */
function halvesOf(text: string, alphabets: readonly Alphabet[]): Glyph[][] {
  const characters = shownOf(text, alphabets);
  const spelt = characters.map((character) => glyphsOf(character, alphabets) ?? []);
  const whole = widthOf(spelt.flat());
  const cuts = characters.map((character, at) => {
    const isSpace = character === ' ';
    const around = `${characters[at - 1]}${character}`;
    const harm = isSpace ? 0 : UNBREAKABLE.test(around) ? 1 : PHRASE_END.test(around) ? 1 / 16 : 1 / 4;
    const halves = [spelt.slice(0, at).flat(), spelt.slice(isSpace ? at + 1 : at).flat()];
    return { halves, cost: Math.max(...halves.map(widthOf)) + harm * whole };
  });
  return cuts.reduce((best, cut) => (cut.cost < best.cost ? cut : best)).halves;
}

function fitted(glyphs: readonly Glyph[], x: number, y: number, size: number, width: number): Line {
  return { glyphs, x, y, size: Math.min(size, width / widthOf(glyphs)) };
}

function spell(text: string, alphabets: readonly Alphabet[]): Glyph[] {
  return shownOf(text, alphabets).flatMap((character) => glyphsOf(character, alphabets) ?? []);
}

/** What cannot be shown is left out, with the space that it would have left over. */
function shownOf(text: string, alphabets: readonly Alphabet[]): string[] {
  const shown = [...text].filter((character) => glyphsOf(character, alphabets)).join('');
  return [...shown.replace(/\s+/g, ' ').trim()];
}

/** A styled or wide letter that no alphabet has is shown as the plain letters that it stands for. */
function glyphsOf(character: string, alphabets: readonly Alphabet[]): Glyph[] | undefined {
  const find = (one: string): Glyph | undefined => alphabets.find((each) => each.glyph(one))?.glyph(one);
  const own = find(character);
  if (own) return [own];
  const plain = plainOf(character).map(find);
  return plain.every((glyph) => glyph !== undefined) ? plain : undefined;
}

function plainOf(character: string): string[] {
  return [...(VARIANTS[character] ?? character.normalize('NFKC'))];
}
