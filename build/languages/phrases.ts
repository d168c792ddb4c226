// Japanese has no spaces, and only Chromium can find its phrases. So the build marks them with zero-width spaces,
// and `word-break: keep-all` has every browser break there.
import { jaModel, Parser } from 'budoux';
import { type Plugin, parseSync, Visitor } from 'vite';

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** No line may start with one of these, or end with one of the next. A space is a break already. */
const NEVER_FIRST = /[\s、。！？!?）」』)…ー〜・：:]/;
const NEVER_LAST = /[\s（「『(\\]/;
/** Stands for what a template fills in, which is mostly a number or a name. */
const BLANK = '0';

const parser = new Parser(jaModel);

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
    if (!KANA.test(text)) return;
    for (const at of parser.parseBoundaries(text)) {
      if (!NEVER_FIRST.test(text.charAt(at)) && !NEVER_LAST.test(text.charAt(at - 1)))
        breaks.push(places[at] ?? 0);
    }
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
