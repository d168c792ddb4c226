import type en from './en.ts';

export default {
  title: '나와라 냥이',
  tagline: '길을 만들고 고양이를 불러요',
} satisfies typeof en;
