import type en from './en.ts';

export default {
  title: '프리즘',
  tagline: '빛을 꺾어 수정을 밝혀요',
} satisfies typeof en;
