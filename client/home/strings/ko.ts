import type en from './en.ts';

export default {
  logo: ['북적북적', '놀이공원'],
  play: '시작하기',
} satisfies typeof en;
