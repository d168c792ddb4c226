import type en from '../en/arcade.ts';

export default {
  prismCabinet: {
    title: 'プリズム',
    tagline: '光を曲げてクリスタルをともそう',
  },

  catCabinet: {
    title: 'おいでニャンコ',
    tagline: '安全な道を作ってネコを呼ぼう',
  },

  dodgeCabinet: {
    title: 'ギリギリ',
    tagline: 'すれすれでよけて高得点',
  },

  chunkeyCabinet: {
    levels: { easy: 'かんたん', normal: 'ふつう', hard: 'むずかしい' },
    fame: (fame) => `名声${fame}`,
    title: 'チャンキー',
    tagline: '石とやりで競う北米先住民の競技',
  },
} satisfies typeof en;
