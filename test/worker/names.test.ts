import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseName } from '../../worker/players/names.ts';

const codeOf = (name: string) => {
  const parsed = parseName(name);
  return parsed.ok ? 'ok' : parsed.error.code;
};

test.each([
  ['one letter', 'a'],
  ['twenty syllables', '가'.repeat(20)],
  ['twenty families', '👨‍👩‍👧‍👦'.repeat(20)],
  ['flags, a keycap and a skin tone', '🇰🇷🏴󠁧󠁢󠁷󠁬󠁳󠁿1️⃣👍🏽❤️'],
  ['Arabic', 'ليلى'],
  ['Persian with a non-joiner', 'علی\u200cرضا'],
  ['Hindi', 'लक्ष्मी'],
  ['Thai', 'น้ำผึ้ง'],
  ['Vietnamese', 'Nguyễn Thị Bích'],
])('a name may be %s', (_, name) => {
  expect(parseName(name)).toEqual({ ok: true, value: name });
});

test('a name is trimmed and composed', () => {
  expect(parseName(` ${'민아 é'.normalize('NFD')}\n`)).toEqual({ ok: true, value: '민아 é' });
});

test.each([
  ['nothing', ''],
  ['spaces', ' \u3000 '],
  ['21 characters', 'x'.repeat(21)],
  ['a line break', 'a\nb'],
  ['a null', 'a\0'],
  ['a direction override', 'a\u202eb'],
  ['a direction isolate', '\u2066a'],
  ['a zero-width space', 'a\u200bb'],
  ['a Hangul filler', '\u3164'],
  ['a blank Braille cell', '\u2800'],
  ['a lone mark', '\u0301'],
  ['half a surrogate pair', 'a\ud83d'],
  ['a pile of marks', `x${'\u0316'.repeat(6)}`],
  ['an endless emoji', '👩\u200d'.repeat(30)],
])('a name may not be %s', (_, name) => {
  expect(codeOf(name)).toBe('bad-name');
});

test('obscene names are refused, disguised or not', () => {
  const names = [
    'fuck',
    'xXFUCKXx',
    'f.u.c.k',
    'f u c k you',
    'sh1t',
    'ｆｕｃｋ',
    'f\u200duck',
    'BigDick',
    'bitch',
    'ssibal',
  ];
  const korean = [
    '씨발',
    '시 발',
    '씨1발',
    'ㅅㅂ',
    '병신',
    '개새끼',
    '좆밥',
    '지랄맨',
    '느금마',
    '섹스왕',
    '보지',
    '미친년',
    '미친 새끼',
    '저 개 새끼',
    '오후 개.새끼야',
    '씨부랄',
  ];
  expect([...names, ...korean].filter((name) => codeOf(name) !== 'obscene-name')).toEqual([]);
});

test('ordinary names that hold a rude string are accepted', () => {
  const names =
    `Scunthorpe Essex Dickens Dickinson Hancock Cassandra Cummings Fukuda Yamashita Harshit Anushka Annalee
    Nigel Georgy Semenov Titus J.R.R. 김민수 이수지 박성기 조지 시바견 시발점 새끼고양이 삼시세끼 보지마 잠자지마
    먹어보자 감자지기 개나리 미친존재감 강다니엘 유병재 ㅋㅋㅋ 18살 박씨부인 김씨부부 홍보지원 정보지기 Analía`.split(
      /\s+/,
    );
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('the end of one Korean word and the start of the next are not read as a third', () => {
  const names =
    '오후 장미,건강 간식,한강 간다,다시 빨리,도시 벌레,김씨 부자,아가씨 바보,질병 신고,미야 동생,보지 마'.split(
      ',',
    );
  expect(names.filter((name) => codeOf(name) !== 'ok')).toEqual([]);
});

test('any text is refused, or gives a name that parses to itself', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.string({ unit: 'grapheme', maxLength: 25 }),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const parsed = parseName(typed);
      if (parsed.ok) expect(parseName(parsed.value)).toEqual(parsed);
      else expect(parsed.error.message).toMatch(/name/);
    }),
    { seed: 20, numRuns: 1000 },
  );
});
