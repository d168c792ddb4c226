import type en from '../en/prism.ts';

export default {
  prism: {
    chapters: {
      mirrors: '鏡の間',
      splitters: '光の分かれ道',
      filters: 'ステンドグラス',
      prisms: 'にじの工場',
      mixing: '色のキッチン',
      walls: 'かげの迷路',
    },
    colors: { R: '赤', G: '緑', B: '青', Y: '黄色', M: 'ピンク', C: '水色', W: '白' },
    tooFarAhead: '前のステージをクリアするとあそべます。',
    chapterLocked: (clears, chapter) => `「${chapter}」を${clears}ステージクリアするとあそべます。`,
    undo: 'もどす',
    taps: 'タップ数',
    tapCount: (taps) => `${taps}タップ`,
    byTaps: 'タップ数で決着',
    goal: 'パーツをタップで回して、クリスタルを全部ともそう。',
    fewest: '最少',
    lit: (lit, all) => `クリスタル${all}個中${lit}個が点灯`,
    bolted: '回せるのは、金のリングのパーツだけです。',
    cleared: '全部ともった！',
    perfectIn: (taps) => `${taps}タップで解けばパーフェクト！`,
    opened: (chapter) => `「${chapter}」がオープン！`,
    allCleared: 'パーク中のクリスタルがかがやいています。',
    narration: {
      kinds: {
        source: 'ランプ',
        mirror: '鏡',
        splitter: 'ハーフミラー',
        prism: 'プリズム',
        filter: 'フィルター',
        wall: '壁',
        crystal: 'クリスタル',
      },
      colored: (kind, color) => `${color}の${kind}`,
      headings: ['上', '右', '下', '左'],
      leans: ['上と左をつなぐ向き', '上と右をつなぐ向き'],
      points: (heading) => `${heading}向き`,
      bolted: '固定',
      lit: '点灯中',
      gets: (color) => `${color}の光が当たっています`,
      hint: (piece) => `ヒント：${piece}を回そう`,
      dark: '光なし',
      sends: (color, heading, to) =>
        `${color}の光が${heading}へ進み、${to ? `${to}に届きます` : '外へ出ます'}`,
    },
  },

  prismLessons: {
    lessons: {
      mirrors: '金のリングのパーツは、タップすると回ります。どのクリスタルにも、同じ色の光を当てよう。',
      splitters: 'ハーフミラーは、光をまっすぐ通しながら、横にも反射します。',
      filters: 'フィルターは、自分の色の光だけを通します。クリスタルは、ぴったり同じ色でないとともりません。',
      prisms: 'プリズムは光を分けます。赤、緑、青が、それぞれのマークから出ていきます。',
      mixing: '光は、クリスタルやハーフミラーで混ざります。交差するだけでは混ざりません。',
      walls: '壁は光を吸いこみます。じゃまな光は、壁に当てよう。',
    },
    recipes: '色のレシピ',
    perfect: 'パーフェクト',
    perfectText:
      'どのステージも、答えは1つだけ。最少のタップ数で解けば星3つです。「もどす」でタップ数ももどります。',
    keys: '矢印キーでパーツを選び、EnterかSpaceで回します。Zでもどす、Rでやりなおし。',
  },
} satisfies typeof en;
