import type en from './en.ts';

export default {
  title: '아슬아슬',
  tagline: '스칠 듯 피할수록 점수가 쑥쑥',
} satisfies typeof en;
