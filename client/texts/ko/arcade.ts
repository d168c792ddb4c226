import type en from '../en/arcade.ts';

export default {
  prismCabinet: {
    title: '프리즘',
    tagline: '빛을 꺾어 수정을 밝혀요',
  },

  catCabinet: {
    title: '나와라 냥이',
    tagline: '길을 만들고 고양이를 불러요',
  },

  dodgeCabinet: {
    title: '아슬아슬',
    tagline: '스칠 듯 피할수록 점수가 쑥쑥',
  },

  chunkeyCabinet: {
    levels: { easy: '쉬움', normal: '보통', hard: '어려움' },
    fame: (fame) => `명성 ${fame}`,
    title: '청키',
    tagline: '돌과 창으로 겨루는 아메리카 원주민 경기',
  },
} satisfies typeof en;
