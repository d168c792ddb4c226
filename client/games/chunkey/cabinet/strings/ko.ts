import type en from './en.ts';

export default {
  levels: { easy: '쉬움', normal: '보통', hard: '어려움' },
  fame: (fame) => `명성 ${fame}`,
  title: '청키',
  tagline: '돌과 창으로 겨루는 아메리카 원주민 경기',
} satisfies typeof en;
