// Japanese has no spaces, and only Chromium can find its phrases. So the build marks them with zero-width spaces,
// and `word-break: keep-all` has every browser break there.
import { jaModel, Parser } from 'budoux';
import { type Plugin, parseSync, Visitor } from 'vite';

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** No line may start with one of these, or end with one of the next. A space is a break already. */
const NEVER_FIRST = /[\s、。！？!?）」』)…ー〜・：:ぁぃぅぇぉっゃゅょんァィゥェォッャュョン]/;
const NEVER_LAST = /[\s（「『(\\]/;
/** BudouX learned from prose, and cuts up words that a game spells in kana. Each of these starts a phrase. */
const KANA_WORDS =
  /のりもの|のりば|あそ[ばびぶべぼん]|つづ[きくけ]|つぎつぎ|(?<!き)つぎ|もど[さしすせらりるれろっ]|えら[ばびぶべぼん]|ふさ[がぎぐい]|やりなお[しすせ]|とちゅう|まいご|かんらん車|ひとり|みんな|かんぺき|うごか|たお[しすせ]|たどり|からまり|はりつけ|だれ|うわっ|おだんご|ふうせん|おなじ|ふく[まみめ]|さが[しす]|はみ出|はやおき|かがや|とも[そっ]|はな[しす]|しずむ|のび[るま]|たおれ|つかま|いりま|となり|におい|もらえ|いっしょ|ようこそ|かみがた|ばらつき/g;
/** Where a long compound may be parted, so that it fits a phone with large text. */
const SECOND_HALVES =
  /パレード|名人|(?<=ファウル)ライン|(?<=0|連続)クリア|(?<=タイム)対戦|(?<=0)リーグ|(?<=今週0)0|(?<=セーブ)ファイル|(?<=ランキング)対象|(?<=キャッチ)し(?=やす|にく)/g;
/** These are kept whole, wherever they stand. */
const COMPOUNDS =
  /[引勝追巻吸作][きちいり][ぁ-ん]{2}|.なお[しすせ]|ぐあい|転が[しす]|ふさいで|りそう|[くう]へ|花こう岩|6か条|日がわり|0[人個台回]/g;
/** A phrase always ends with one of these. */
const PHRASE_END = /[、。！？を]|(?<=ため)(?=\p{sc=Han})|(?<=空くと|につき)/gu;
/** Stands for what a template fills in, which is mostly a number or a name. */
const BLANK = '0';

const parser = new Parser(jaModel);
const dictionary = new Intl.Segmenter('ja', { granularity: 'word' });

export function phraseBreaks(): Plugin {
  return {
    name: 'bustle-park:phrase-breaks',
    enforce: 'pre',
    transform: {
      filter: { id: /\/client\/texts\/[a-z]+\/[^/]+\.ts$/, code: KANA },
      handler: (source) => ({ code: markPhrases(source), map: null }),
    },
  };
}

/** A catalogue's source, with the phrases of its texts marked. */
export function markPhrases(source: string): string {
  const breaks: number[] = [];
  /** Takes where each stretch of one text lies in the source, with a blank between each and the next. */
  function mark(stretches: readonly (readonly [start: number, end: number])[]): void {
    const text = stretches.map(([start, end]) => source.slice(start, end)).join(BLANK);
    const places = stretches.flatMap(([start, end]) =>
      Array.from({ length: end - start + 1 }, (_, at) => start + at),
    );
    for (const at of breaksIn(text)) breaks.push(places[at] ?? 0);
  }
  new Visitor({
    Literal: ({ value, start, end }) => typeof value === 'string' && mark([[start + 1, end - 1]]),
    // In TypeScript, a stretch's place includes the marks around it.
    TemplateLiteral: ({ quasis }) =>
      mark(quasis.map(({ start, value }) => [start + 1, start + 1 + value.raw.length])),
  }).visit(parseSync('texts.ts', source).program);

  const cuts = [0, ...breaks.toSorted((a, b) => a - b)];
  return cuts.map((start, at) => source.slice(start, cuts[at + 1])).join('\u200b');
}

/** Where BudouX finds the end of a phrase, if the dictionary agrees that a word ends there. */
function breaksIn(text: string): number[] {
  if (!KANA.test(text)) return [];
  const wordStarts = Array.from(dictionary.segment(text), ({ index }) => index);
  const breaks = new Set(parser.parseBoundaries(text).filter((at) => wordStarts.includes(at)));
  for (const { index, 0: end } of text.matchAll(PHRASE_END)) breaks.add(index + end.length);
  for (const { index } of [...text.matchAll(KANA_WORDS), ...text.matchAll(SECOND_HALVES)]) breaks.add(index);
  for (const { index, 0: word } of [...text.matchAll(KANA_WORDS), ...text.matchAll(COMPOUNDS)]) {
    for (let inside = 1; inside < word.length; inside++) breaks.delete(index + inside);
  }
  // One hiragana alone is a particle, which stays with the word before it.
  const isParticle = (at: number): boolean => breaks.has(at + 1) && /[ぁ-ん]/.test(text.charAt(at));
  return [...breaks].filter(
    (at) =>
      !isParticle(at) &&
      at > 0 &&
      at < text.length &&
      !NEVER_FIRST.test(text.charAt(at)) &&
      !NEVER_LAST.test(text.charAt(at - 1)),
  );
}
