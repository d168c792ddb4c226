import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMON_SUBSETS, languageSubsets, nameSubsets, rangeOf } from '../../build/fonts/subsets.ts';
import { ACCENTS, JUA } from '../../build/fonts/typefaces.ts';
import { markPhrases } from '../../build/languages/phrases.ts';
import { plainTextOf } from '../../client/platform/share.ts';
import { LANGUAGES } from '../../engine/site/languages.ts';

/** The letters that do not lead a browser to exactly one file, which has them. */
function unserved(text: string, subsets): string[] {
  const files = subsets.map((subset) => ({
    has: new Set(subset.characters),
    ranges: rangeOf(subset, subsets)
      .split(',')
      .map((range) =>
        range
          .slice(2)
          .split('-')
          .map((hex) => Number.parseInt(hex, 16)),
      ),
  }));
  return [...new Set(text.match(/[\p{L}¡¿、。！？]/gu))].filter((letter) => {
    const code = letter.codePointAt(0);
    const asked = files.filter(({ ranges }) =>
      ranges.some(([from, to = from]) => code >= from && code <= to),
    );
    return asked.length !== 1 || !asked[0].has.has(letter);
  });
}

test.each(LANGUAGES)(
  'the font has every letter of the texts and dates in $name',
  async ({ code, locale }) => {
    const folder = `client/texts/${code}`;
    const texts = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
    const styles = [
      { dateStyle: 'full', timeStyle: 'short' },
      { month: 'short', weekday: 'short' },
    ] as const;
    // These come to every month and weekday, by day and by night.
    const moments = Array.from({ length: 28 }, (_, step) => new Date(2026, 0, 1 + 15 * step, step));
    const dates = styles.flatMap((style) => moments.map(new Intl.DateTimeFormat(locale, style).format));
    const subsets = [...COMMON_SUBSETS, ...(await languageSubsets('.', code))];
    expect(unserved([...texts, ...dates].join(''), subsets)).toEqual([]);
  },
);

test('a name finds its letters in a modest number of slices', () => {
  const slices = nameSubsets();
  const names = 'João Núñez Łukasz Nguyễn Søren 김민수 ㅋㅋ さくら・ユーキ 佐々木翔 髙橋凛 山﨑';
  expect(unserved(names, [...COMMON_SUBSETS, ...slices])).toEqual([]);
  expect(slices.length).toBeLessThanOrEqual(30);
});

test.each([...'áéíóúüñãõâêôàÁÉÑ'])('%s is Jua’s own letter under an accent', (letter) => {
  const plain = JUA.font.glyphForCodePoint(letter.normalize('NFD').charCodeAt(0));
  const accented = ACCENTS.font.glyphForCodePoint(letter.charCodeAt(0));
  expect(accented.advanceWidth).toBe(plain.advanceWidth);
  expect(Math.abs(accented.bbox.minY - plain.bbox.minY)).toBeLessThan(3);
  expect(accented.bbox.maxY).toBeGreaterThan(plain.bbox.maxY);
});

describe('a line of Japanese may break', () => {
  const marked = (source: string) => markPhrases(source).replaceAll('\u200b', '|');

  test.each([
    ['between phrases', "'新しいバージョンがあります。'", "'新しい|バージョンが|あります。'"],
    ['around a word in kana, and never in it', "['空いたのりば', 'もどる']", "['空いた|のりば', 'もどる']"],
    [
      'after a full stop, but not before a bracket closes',
      "'「できた！」です。はい'",
      "'「できた！」です。|はい'",
    ],
    [
      'beside a blank, and not in its code',
      `(n: number) => \`星を\${n + 1}個、\${f(n)}\``,
      `(n: number) => \`星を|\${n + 1}個、|\${f(n)}\``,
    ],
    ['nowhere in another language', "'Tap a ride. 눌러 보내요.'", "'Tap a ride. 눌러 보내요.'"],
  ])('%s', (_, source, expected) => expect(marked(source)).toBe(expected));

  test('but no mark is left in what is shared', () => {
    expect(plainTextOf({ title: '', text: '星を\u200b3個', url: '/c/1' })).toBe('星を3個\n/c/1');
  });
});
