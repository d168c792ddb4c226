import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameInText } from '../../../engine/site/name-in-text.ts';

test.each([
  ['Mina 민아 🎡 [3반] :)', 'Mina 민아 🎡 [3반] :)'],
  ['*Cho*', '＊Cho＊'],
  ['_a_ ~b~ `c` ||d||', '＿a＿ ～b～ ｀c｀ ｜｜d｜｜'],
  ['@everyone :smile: [a](b)', '＠everyone ：smile: [a]（b)'],
  ['مريم', '\u2068مريم\u2069'],
  ['7 דן*', '\u20687 דן＊\u2069'],
  ['\u2069\u202eabc', 'abc'],
])('%s is shared as %s', (name, shared) => {
  expect(nameInText(name)).toBe(shared);
});

test('any name still reads the same, holds no markup, and closes what it opens', () => {
  const unit = fc.constantFrom(...'*_~`|\\@[]():a7 가م\u2067\u2069\u202e');
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      const shared = nameInText(name);
      const inner = name.includes('م') ? /^\u2068(.*)\u2069$/.exec(shared)[1] : shared;
      expect(inner).not.toMatch(/[*_~`|\\@\p{Bidi_Control}]|\]\(/u);
      expect(inner.normalize('NFKC')).toBe(name.replace(/\p{Bidi_Control}/gu, ''));
    }),
    { seed: 25, numRuns: 300 },
  );
});
