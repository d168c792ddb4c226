import type en from '../en/dodge.ts';

export default {
  dodge: {
    field: 'フィールド。左右にドラッグするか、左右の矢印キーを押して、落ちてくるブロックをよけます。',
    keys: '矢印キーかA・Dで移動／Pでポーズ',
    close: 'ギリッ！',
    items: { star: '星', slow: 'スロー', shield: 'バリア' },
    shieldSpent: 'バリアでセーフ！',
    shieldGone: 'バリアが切れました。',
    faster: 'スピードアップ！',
    combo: (combo) => `${combo}コンボ`,
    score: 'スコア',
    points: (score) => `${score}点`,
    course: (course) => `コース${course}`,
    byScore: 'スコアで決着',
    ahead: '友だちをぬいた！',
    sameBlocks: '友だちのときと同じブロックが落ちてきます。ドラッグでよけよう。すれすれなら高得点！',
    resume: 'つづける',
    over: 'ゴツン！',
    nearMisses: 'ギリギリ',
    stars: '星',
    longestCombo: '最大コンボ',
    legend: { near: '+25', star: '+50', shield: '1回', slow: '5秒' },
    rules: {
      move: ['よける', '画面のどこかをドラッグするか、矢印キーでバーを動かします。1秒ごとに10点。'],
      near: ['ギリギリ', 'ブロックにふれずに、すぐ横でかわすと25点。'],
      star: ['星とコンボ', '星は50点。3秒以内に星やギリギリをつなぐと、得点が最大3倍になります。'],
      shield: ['バリア', '青緑のリングを取ると、12秒の間、1回だけ守ってくれます。'],
      slow: ['スロー', '砂時計を取ると、5秒の間ブロックがゆっくりになります。'],
    },
  },
} satisfies typeof en;
